const STARTS_CLAUDE = /^\s*(?:\w+=\S*\s+)*(?:\S*[/\\])?claude(?:\.exe|\.cmd)?(?:\s|$)/;
const FLAGS_OF_OTHER_WORK = new Set(['-v', '--version', '-h', '--help', '-p', '--print', '--bg', '--background']);
/** Those of `claude --help`, and the `config` of older versions. `attach` is left out, since it opens a session. */
const COMMANDS_OF_OTHER_WORK = new Set(
  `accept-program agents auth auto-mode config doctor gateway import install kill logs mcp plugin plugins purge respawn
   rm setup-token stop ultrareview update upgrade`.split(/\s+/),
);
/** A first prompt may hold any of those words. */
const QUOTED = /"[^"]*"|'[^']*'/g;

/** Whether a line typed into a shell starts Claude Code for a person to talk to. */
export function startsConversation(commandLine: string): boolean {
  if (!STARTS_CLAUDE.test(commandLine)) return false;
  const words = commandLine
    .replace(STARTS_CLAUDE, '')
    .replace(QUOTED, '""')
    .match(/[^\s;&|]+/g) ?? [''];
  // Further on, such a word may be a flag's value, as in `claude --worktree auth`.
  return !COMMANDS_OF_OTHER_WORK.has(words[0]) && !words.some((word) => FLAGS_OF_OTHER_WORK.has(word));
}

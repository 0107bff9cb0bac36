const STARTS_CLAUDE = /^\s*(?:\w+=\S*\s+)*(?:\S*[/\\])?claude(?:\.exe|\.cmd)?(?:\s|$)/;
const DOES_OTHER_WORK = /\s(?:-[vhp]|--(?:version|help|print)|mcp|plugin|update|doctor)(?:\s|$)/;
/** A first prompt may hold any of those words. */
const QUOTED = /"[^"]*"|'[^']*'/g;

/** Whether a line typed into a shell starts Claude Code for a person to talk to. */
export function startsConversation(commandLine: string): boolean {
  return STARTS_CLAUDE.test(commandLine) && !DOES_OTHER_WORK.test(commandLine.replace(QUOTED, '""'));
}

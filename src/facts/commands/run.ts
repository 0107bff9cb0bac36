import { codeSpan } from '../../document/line';
import { excerpt, printable } from '../../text/excerpt';
import { normalPath } from '../../text/paths';
import type { EventOf } from '../../transcript/events';
import type { ToolCall } from '../../transcript/tools';
import { resolved } from './paths';
import { commandsIn, gitArgs, operandsOf, type Command } from './shell';

/** A shell line that was run, by Claude or by the user. */
export interface Run {
  typed: string;
  commands: readonly Command[];
  cwd: string | undefined;
  /** How the whole line ended. The user's own commands have no recorded exit code. */
  exit: 'ok' | 'failed' | 'unknown';
  output: string;
}

const SHOWN_CHARS = 200;
const CHANGES_FOLDER = /^(?:cd|pushd|set-location)$/;
const SETS_UP =
  /^(?:cd|pushd|popd|set-location|export|source|\.|set|unset|echo|printf|write-host|sleep|true|exit|mkdir|)$|[=$]/;
const LOOKS =
  /^(?:ls|dir|cat|grep|egrep|rg|find|fd|head|tail|test|\[\[?|which|where|type|wc|diff|stat|file|sed|awk|jq|sort|uniq|cut|tr|tee|tree|du|pwd|lsof|ps|pgrep|xargs|xcpretty|xcbeautify|(?:get|select|where|test|out|format|foreach)-\w+)$/;
const GIT_LOOKS = /^(?:add|log|show|diff|status|grep|blame|config|reflog|fetch|cat-file|rev-\w+|ls-\w+|merge-base)$/;

const known = new WeakMap<ToolCall, readonly Command[]>();

export function commandsOf({ call }: EventOf<'toolResult'>): readonly Command[] {
  if (call.action.kind !== 'shell') return [];
  const commands = known.get(call) ?? commandsIn(call.action.command, call.name === 'PowerShell');
  known.set(call, commands);
  return commands;
}

/** The run that a result records. A call that was denied, stopped or sent to the background has none. */
export function runOf(result: EventOf<'toolResult'>, cwd: string | undefined): Run | undefined {
  const { call, outcome, notRun, detail, subagent, output } = result;
  if (call.action.kind !== 'shell' || notRun || detail || outcome === 'refused' || outcome === 'stopped')
    return undefined;
  const commands = commandsOf(result);
  return { typed: call.action.command, commands, cwd: subagent?.cwd ?? cwd, exit: outcome, output };
}

/** What a run printed, without Claude Code's own additions. */
export function printedBy({ output }: Run): string {
  return printable(output)
    .replace(/^Exit code \d+|^\(\w+ completed with no output\)|\n?Shell cwd was reset to .*/g, '')
    .trim();
}

/** Whether the line's exit code of 0 proves this command's. A pipe, a `;` or an `||` after it hides that. */
export function sharesExit({ commands }: Run, command: Command): boolean {
  const at = commands.indexOf(command);
  const hasPipefail = commands.slice(0, at).some(({ program, args }) => program === 'set' && args.includes('pipefail'));
  const isPiped = command.then === '|' && !hasPipefail;
  const goesOnRegardless = commands.slice(at).some(({ then }) => then === ';' || then === '||' || then === '&');
  return !isPiped && !goesOnRegardless && commands[at - 1]?.then !== '||';
}

/** The folder that a command ran in. */
export function folderOf({ commands, cwd }: Run, command: Command): string | undefined {
  const moves = commands.slice(0, commands.indexOf(command)).filter(({ program }) => CHANGES_FOLDER.test(program));
  const folders = moves.flatMap((move) => operandsOf(move).slice(0, 1));
  if (command.program === 'git' && command.args[0] === '-C') folders.push(command.args[1] ?? '.');
  return folders.reduce<string | undefined>(resolved, cwd);
}

/** The commands that do a line's work: not those that set up, look around or filter. */
export function mainCommands(commands: readonly Command[]): Command[] {
  return commands.filter(
    (command) =>
      !SETS_UP.test(command.program) &&
      !(LOOKS.test(command.program) && !command.args.includes('-delete')) &&
      !GIT_LOOKS.test(gitArgs(command)[0] ?? '') &&
      !(command.program === 'gh' && /^(?:view|list|checks|diff|status|watch)$/.test(command.args[1] ?? '')),
  );
}

/** Commands as a line shows them: without long messages and scripts, and with paths from the project's folder. */
export function shownCommands(commands: readonly Command[], root: string | undefined): string {
  const texts = commands.map(({ text, then }, at) => {
    const short = text
      .replace(/"(?:[^"\\]|\\[^])*"|'[^']*'/g, (quoted) => (/^(?:.{0,40}|.\w+=.{0,70})$/.test(quoted) ? quoted : '"…"'))
      .replace(/ &?>>? ?\S+$/, '');
    return at === commands.length - 1 ? short : `${short}${then === ';' ? ';' : ` ${then}`}`;
  });
  return codeSpan(excerpt(withoutRoot(texts.join(' '), root), SHOWN_CHARS));
}

export function withoutRoot(text: string, root: string | undefined): string {
  return root === undefined || root.length < 2 ? text : text.replaceAll(` ${normalPath(root)}/`, ' ');
}

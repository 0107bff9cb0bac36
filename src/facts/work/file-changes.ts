import type { EventOf } from '../../transcript/events';
import { changesFile } from '../../transcript/tools';
import { resolved } from '../commands/paths';
import { folderOf, mainCommands, type Run } from '../commands/run';
import { gitArgs, operandsOf, type Command } from '../commands/shell';

/** What a call did to files. A path is a full one; from a command, it may be a folder or hold wildcards. */
export type FileChange =
  | { kind: 'edit'; path: string; before: string; after: string }
  | { kind: 'read' | 'refuse' | 'write' | 'create' | 'delete'; path: string }
  | { kind: 'move'; path: string; to: string }
  /** Git threw away what was not committed. */
  | { kind: 'discard'; path: string; command: Command }
  /** Files changed, and the record does not name them. */
  | { kind: 'unnamed' };

const WRITES_FILES = /\.write_text\(|writeFileSync\(|open\([^()\n]{1,200}, ?['"][wa]/;
const POWERSHELL_VALUE = /^-(?:Value|Encoding|ErrorAction|ItemType)$/i;

export function changesByTool({ call: { action }, outcome, detail }: EventOf<'toolResult'>): FileChange[] {
  if (outcome === 'refused' && changesFile(action)) return [{ kind: 'refuse', path: action.path }];
  if (outcome !== 'ok') return [];
  if (action.kind === 'read') return [{ kind: 'read', path: action.path }];
  if (action.kind === 'write') return [{ kind: detail?.kind === 'created' ? 'create' : 'write', path: action.path }];
  if (action.kind !== 'edit') return [];
  const { path, changes } = action;
  return changes.length > 0 ? changes.map((change) => ({ kind: 'edit', path, ...change })) : [{ kind: 'write', path }];
}

export function changesByCommand(run: Run, command: Command): FileChange[] {
  const changes = changesOf(command, (word) => resolved(folderOf(run, command), word));
  if (/^(?:python|node$)/.test(command.program) && WRITES_FILES.test(run.typed)) changes.push({ kind: 'unnamed' });
  return changes.length > 0 && didRun(run, command) ? changes : [];
}

function didRun({ commands, exit, output }: Run, command: Command): boolean {
  const before = commands.slice(0, commands.indexOf(command));
  const complaint = command.program === 'git' ? /^(?:error|fatal): /m : /^(?:rm|mv|cp|sed): /m;
  if (before.at(-1)?.then === '||' || (complaint.test(output) && (exit !== 'ok' || command.then !== 'end')))
    return false;
  // In a line that failed, only what stood before all other work is sure to have run.
  return exit !== 'failed' || (command.then !== 'end' && mainCommands(before).length === 0);
}

function changesOf(command: Command, pathOf: (word: string) => string): FileChange[] {
  const [subcommand, ...rest] = gitArgs(command);
  const args = subcommand ? rest : command.args;
  const operands = operandsOf({ args: args.filter((_, at) => !POWERSHELL_VALUE.test(args[at - 1] ?? '')) });
  const each = (kind: 'write' | 'delete', words: string[]): FileChange[] =>
    words.map((word) => ({ kind, path: pathOf(word) }));
  const discard = (words: string[]): FileChange[] =>
    words.map((word) => ({ kind: 'discard', path: pathOf(word), command }));
  const has = (option: RegExp): boolean => args.some((arg) => option.test(arg));

  switch (subcommand ? `git ${subcommand}` : command.program) {
    case 'rm':
    case 'git rm':
    case 'unlink':
    case 'del':
    case 'trash':
    case 'remove-item':
      return has(/^--(?:cached|dry-run)$/) ? [] : each('delete', operands);
    case 'mv':
    case 'git mv':
    case 'move-item':
      return operands
        .slice(0, -1)
        .map((word) => ({ kind: 'move', path: pathOf(word), to: pathOf(operands.at(-1) ?? '') }));
    case 'sed':
    case 'gsed':
    case 'perl': {
      if (!has(/^(?:-[Ernp0]{0,3}i|--in-place)/)) return [];
      const isScript = (at: number): boolean => /^(?:-\w{0,4}e|-f|--expression)$/.test(args[at - 1] ?? '');
      const files = operandsOf({ args: args.filter((arg, at) => !isScript(at) && arg !== '.bak') });
      return each('write', args.some((_, at) => isScript(at)) ? files : files.slice(1));
    }
    case 'cat':
    case 'echo':
    case 'printf':
      return each('write', command.output ? [command.output] : []);
    case 'set-content':
    case 'add-content':
      return each('write', operands.slice(0, 1));
    case 'tee':
      return command.text.includes('<<') ? each('write', operands) : [];
    case 'git restore':
      return has(/^(?:--staged|-S)$/) && !has(/^(?:--worktree|-W)$/) ? [] : discard(operands);
    case 'git checkout':
      if (has(/^--(?:ours|theirs)$/)) return [{ kind: 'unnamed' }];
      if (has(/^-[bB]$/)) return [];
      return discard(
        args.includes('--')
          ? args.slice(args.indexOf('--') + 1)
          : operands.filter((word) => /^\.$|\.[a-z]{1,6}$/.test(word)),
      );
    case 'git reset':
      return has(/^--hard$/) ? discard(['.']) : [];
    case 'git apply':
    case 'git merge':
    case 'git rebase':
    case 'git cherry-pick':
    case 'git revert':
    case 'patch':
      return [{ kind: 'unnamed' }];
    default:
      return has(/^(?:--fix|--write|-i)$/) && (!has(/^-i$/) || has(/^sed$/)) ? [{ kind: 'unnamed' }] : [];
  }
}

import { t } from '../l10n/t';
import type { Setup } from '../session/setup';
import { audit } from './audit';
import { forget } from './forget';
import { guard } from './guard';
import { handoff } from './handoff';
import { hook } from './hook';
import { recall } from './recall';
import { run } from './run';
import { sessions } from './sessions';
import { snapshots } from './snapshots';
import { status } from './status';
import { summary } from './summary';

interface Command {
  name: string;
  usage: string[];
  describe: () => string;
  /** Prints its result, and gives the exit code. A failure is thrown. */
  run: (args: string[], setup: Setup) => Promise<number>;
}

export const COMMANDS: Command[] = [
  {
    name: 'status',
    usage: ['[FILE] [--json | --line] [--preset strict|relaxed] [--window N]'],
    describe: () => t("A session's health. With --line and no FILE, it serves as Claude Code's status line."),
    run: status,
  },
  {
    name: 'summary',
    usage: ['[FILE] [--json] [--lang en|es|ko] [--max-chars N] [--refine]'],
    describe: () => t("A session's goal, decisions, progress, key files and dead ends. Saves nothing."),
    run: summary,
  },
  {
    name: 'recall',
    usage: ['WORDS… [--session FILE] [--all] [--max-chars N] [--json]', '--line N [--session FILE] [--json]'],
    describe: () =>
      t('Finds what was said or run earlier, also before a compaction. --all searches the whole project.'),
    run: recall,
  },
  {
    name: 'sessions',
    usage: ['[--json] [--limit N]'],
    describe: () => t("This project's sessions, newest first. The start of an id can stand for FILE."),
    run: sessions,
  },
  {
    name: 'handoff',
    usage: ['[FILE] [--refine] [--to ID]'],
    describe: () => t('Prints the text that starts a fresh session, and saves a snapshot. The guard delivers it.'),
    run: handoff,
  },
  {
    name: 'snapshots',
    usage: ['list [--json]', 'save [FILE]', 'show NAME', 'restore NAME [--to ID]'],
    describe: () => t("This project's snapshots, with its subfolders' and worktrees'. NAME is a file's name or path."),
    run: snapshots,
  },
  {
    name: 'audit',
    usage: ['[FILE] [--json]'],
    describe: () => t("What became of your pins and rules, and of Claude's notes, at each compaction."),
    run: audit,
  },
  {
    name: 'guard',
    usage: ['on [--scope project|user] [--percent N|off] [--window N]', 'off [--all]', 'status [--json]'],
    describe: () => t("Keeps your rules and Claude's notes through every compaction, and compacts at 65%."),
    run: guard,
  },
  {
    name: 'forget',
    usage: ['[--yes]'],
    describe: () => t('Shows what is stored of your conversations, in all projects. With --yes, deletes it for good.'),
    run: forget,
  },
  {
    name: 'run',
    usage: ['-- COMMAND…'],
    describe: () => t('Runs a command, and prints its output only if it fails. Keeps its exit code.'),
    run,
  },
  {
    name: 'hook',
    usage: ['[--part N]'],
    describe: () => t("What the guard's hooks run. Reads Claude Code's hook input, and always exits 0."),
    run: hook,
  },
];

export function helpText(commands: Command[]): string {
  const entries = commands.map(({ name, usage, describe }) =>
    [...usage.map((form) => `  context-guard ${name} ${form}`.trimEnd()), `      ${describe()}`].join('\n'),
  );
  return [
    t('Usage:'),
    ...entries,
    '  context-guard --help | --version',
    t("Without FILE, the current folder's latest session is taken. Exit codes: 0 success, 1 bad input, 2 bad usage."),
  ].join('\n\n');
}

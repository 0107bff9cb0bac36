import { excerpt } from '../../text/excerpt';
import type { EventOf } from '../../transcript/events';
import { stepsOf } from '../reading/commands';
import type { Log, Logs } from '../reading/log';
import type { Purpose } from '../reading/purpose';
import type { Scene } from '../reading/scene';
import { retraction, type Finding } from './finding';

const DISCARDS = /^git (?:checkout (?:\S+ )?(?:-- |\.$)|checkout \S+\.\w+$|restore (?!--staged)|reset --hard)/;
const DISCARDS_ALL = /^git reset| \.$/;
const DEBUGGING = /console\.(?:log|debug)|\bprint(?:ln|f)?\(|debugger|\bDEBUG\b/;
/** How many edits back an undoing is looked for. */
const REACH = 50;
const CODE_CHARS = 120;

/** Edits that were made and then undone, by the opposite edit or with git. */
export class Reverts {
  private readonly edits: Log<{
    path: string;
    before: number;
    after: number;
    purpose: Purpose | undefined;
    replyLine: number;
  }>;
  private lastOccasion = '';
  private committedAt = 0;

  constructor(
    logs: Logs,
    private readonly findings: Log<Finding>,
    private readonly scene: Scene,
  ) {
    this.edits = logs.open();
  }

  see({ call: { action }, outcome, at: { line } }: EventOf<'toolResult'>): void {
    if (outcome !== 'ok') return;
    if (action.kind === 'edit') for (const change of action.changes) this.edit(action.path, change, line);
    if (action.kind === 'shell' && /git (?:commit|checkout|restore|reset)/.test(action.command))
      for (const step of stepsOf(action.command)) this.git(step, line);
  }

  private edit(file: string, change: { before: string; after: string }, line: number): void {
    const { purpose, turn, replyLine } = this.scene;
    const edit = {
      path: this.scene.pathOf(file),
      before: hashOf(change.before),
      after: hashOf(change.after),
      purpose,
      replyLine,
      line,
    };
    const undone = this.edits
      .slice(-REACH)
      .findLast(({ path, before, after }) => path === edit.path && before === edit.after && after === edit.before);
    this.edits.push(edit);
    if (!undone) return;
    // Undoing the undoing puts the first edit back.
    const found = { kind: 'deadEnd', by: 'claude', about: `${edit.path} ${edit.before + edit.after}`, line } as const;
    if (this.findings.slice(-REACH).some(({ about }) => about === found.about)) {
      this.findings.push(retraction(found.about, line));
      return;
    }
    for (const { by, kind, about } of this.findings.slice(-REACH).filter((each) => each.line === undone.replyLine))
      if (by === 'claude' && kind === 'decision') this.findings.push(retraction(about, line));
    const code = removedBy(change);
    // Taking one change back often takes several edits, under one announcement.
    const occasion = `${turn} ${replyLine || edit.path}`;
    if (code === '' || DEBUGGING.test(code) || this.lastOccasion === occasion) return;
    this.lastOccasion = occasion;
    this.findings.push({ ...found, frame: 'reverted', parts: [edit.path, undone.purpose?.() ?? `\`${code}\``] });
  }

  private git(step: string, line: number): void {
    if (step.startsWith('git commit')) this.committedAt = line;
    if (!DISCARDS.test(step)) return;
    const paths = this.edits
      .slice(-REACH)
      .filter((edit) => edit.line > this.committedAt && (DISCARDS_ALL.test(step) || step.includes(edit.path)))
      .map(({ path }) => path);
    if (paths.length === 0) return;
    const parts = [[...new Set(paths)].slice(-3).join('`, `'), excerpt(step, 100)];
    this.findings.push({ kind: 'deadEnd', by: 'claude', frame: 'discarded', parts, line });
  }
}

/** The lines that an edit took out. Of a long line, the part from where it differs. */
function removedBy({ before, after }: { before: string; after: string }): string {
  const kept = new Set(after.split('\n'));
  const removed = before.split('\n').filter((line) => !kept.has(line));
  let differsAt = 0;
  while (differsAt < before.length && before[differsAt] === after[differsAt]) differsAt++;
  const isLong = (removed[0]?.length ?? 0) > CODE_CHARS;
  const code = isLong ? before.slice(before.lastIndexOf(' ', differsAt) + 1) : removed.join('\n');
  return excerpt(code, CODE_CHARS).replaceAll('`', "'");
}

function hashOf(text: string): number {
  let hash = text.length;
  for (let at = 0; at < Math.min(text.length, 4_000); at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

import { t } from '../../l10n/t';
import { detached, excerpt } from '../../text/excerpt';
import type { ToolAction } from '../../transcript/tools';
import type { Log } from '../reading/log';
import { weightOf } from '../reading/prose';
import type { Purpose } from '../reading/purpose';

/** The best of a file's last few notes is shown. */
const NOTES_WEIGHED = 4;
const WORK_CHARS = 120;
const DECLARED =
  /^[ \t]{0,8}(?:[a-z]{2,9} ){0,3}(?:func|function|def|fn|class|struct|interface|enum) (?:\([^()]{1,60}\) )?(\w{3,60})/gm;

interface Touch {
  path: string;
  how: 'read' | 'edit' | 'create' | 'describe';
  /** The line of the prompt that an edit answered. */
  turn?: number;
  note?: Purpose;
  /** A function or type that an edit declared. */
  added?: string;
}
export type Touches = Log<Touch>;

/** The names of the work that a file's first and last edits belong to: requests, a commit or a finished task. */
export type WorkAt = (first: number, last: number) => (string | undefined)[];

export function declaredBy(action: ToolAction): string | undefined {
  const [change] = action.kind === 'edit' ? action.changes : [];
  if (!change) return undefined;
  for (const [, name = ''] of change.after.slice(0, 1_500).matchAll(DECLARED))
    if (!change.before.includes(name)) return detached(name);
  return undefined;
}

/** Why a file matters, in Claude's words or by the work that it was part of. What is in `told` is not said again. */
export function whyItMatters(touches: Touches, workAt: WorkAt, told: Set<string>): string | undefined {
  const edit = touches.findLast(({ how }) => how === 'edit' || how === 'create');
  if (!edit) return undefined;
  // What an earlier turn did to the file may have been undone since.
  const latest = touches.filter(({ line }) => line > (edit.turn ?? 0));
  const work = (): string[] =>
    workAt(touches[0]?.line ?? edit.line, edit.line).flatMap((name) =>
      name && weightOf(name) > 0 ? t('edited for “{0}”', excerpt(name, WORK_CHARS)) : [],
    );
  const firstNew = (accounts: string[]): string | undefined => accounts.find((each) => !told.has(each));
  const account =
    firstNew(notesOf(latest)) ??
    firstNew([...notesOf(touches.slice(0, -latest.length)), ...additionsOf(touches)]) ??
    firstNew(work());
  if (account) told.add(account);
  return account;
}

/** The closing report's words, or else the notes that say most. */
function notesOf(touches: Touches): string[] {
  const last = touches.at(-1);
  const notes = last?.how === 'describe' ? [last] : touches.filter(({ note }) => note).slice(-NOTES_WEIGHED);
  return notes
    .flatMap(({ note }) => note?.() ?? [])
    .reverse()
    .sort((a, b) => weightOf(b) - weightOf(a));
}

function additionsOf(touches: Touches): string[] {
  const added = [...new Set(touches.flatMap((touch) => touch.added ?? []))].slice(-2);
  return added.length > 0 ? [t('edited to add {0}', added.map((name) => `\`${name}\``).join(', '))] : [];
}

export function usageOf(touches: Touches): string {
  const { length } = touches.filter(({ how }) => how !== 'describe');
  if (touches[0]?.how === 'read') return length === 1 ? t('read once') : t('read {0} times', length);
  if (touches[0]?.how === 'create') return t('created in this session');
  return additionsOf(touches)[0] ?? (length === 1 ? t('edited once') : t('edited {0} times', length));
}

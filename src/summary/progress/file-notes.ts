import { t } from '../../l10n/t';
import { detached, excerpt } from '../../text/excerpt';
import type { ToolAction } from '../../transcript/tools';
import type { Log } from '../reading/log';
import { weightOf } from '../reading/prose';
import type { Purpose } from '../reading/purpose';
import type { Item } from '../summary';

/** The best of a file's last few notes is shown. */
const NOTES_WEIGHED = 4;
const DECLARED =
  /^[ \t]{0,8}(?:[a-z]{2,9} ){0,3}(?:func|function|def|fn|class|struct|interface|enum) (?:\([^()]{1,60}\) )?(\w{3,60})/gm;

interface Touch {
  path: string;
  how: 'read' | 'edit' | 'create' | 'describe';
  note?: Purpose;
  /** A function or type that an edit declared. */
  added?: string;
}
export type Touches = Log<Touch>;

export function declaredBy(action: ToolAction): string | undefined {
  const [change] = action.kind === 'edit' ? action.changes : [];
  if (!change) return undefined;
  for (const [, name = ''] of change.after.slice(0, 1_500).matchAll(DECLARED))
    if (!change.before.includes(name)) return detached(name);
  return undefined;
}

/** Why a file matters, in Claude's words or by the work that it was part of. */
export function accountOf(touches: Touches, milestones: Item[]): string | undefined {
  return noteOf(touches) ?? partOf(touches, milestones);
}

function noteOf(touches: Touches): string | undefined {
  const last = touches.at(-1);
  if (last?.how === 'describe') return last.note?.();
  const notes = touches.flatMap(({ note }) => note ?? []).slice(-NOTES_WEIGHED);
  return notes
    .flatMap((note) => note() ?? [])
    .reverse()
    .sort((a, b) => weightOf(b) - weightOf(a))[0];
}

function partOf(touches: Touches, milestones: Item[]): string | undefined {
  const edit = touches.findLast(({ how }) => how === 'edit' || how === 'create');
  const next = edit && milestones.find(({ line }) => (line ?? 0) > edit.line);
  return next && weightOf(next.text) >= 2 ? t('last edited before “{0}”', excerpt(next.text, 90)) : undefined;
}

export function usageOf(touches: Touches): string {
  const { length } = touches.filter(({ how }) => how !== 'describe');
  if (touches[0]?.how === 'read') return length === 1 ? t('read once') : t('read {0} times', length);
  if (touches[0]?.how === 'create') return t('created in this session');
  const added = [...new Set(touches.flatMap((touch) => touch.added ?? []))].slice(-2);
  if (added.length > 0) return t('edited to add {0}', added.map((name) => `\`${name}\``).join(', '));
  return length === 1 ? t('edited once') : t('edited {0} times', length);
}

import { t } from '../../l10n/t';
import { detached, excerpt } from '../../text/excerpt';
import { baseName } from '../../text/paths';
import { sentencesOf } from '../../text/words';
import type { EventOf, TranscriptEvent } from '../../transcript/events';
import type { ToolAction } from '../../transcript/tools';
import type { Log, Logs } from '../reading/log';
import { withoutMarkup } from '../reading/passages';
import { leadsOn, weightOf } from '../reading/prose';
import type { Purpose } from '../reading/purpose';
import type { Scene } from '../reading/scene';
import type { Item, KeyFile } from '../summary';

const EDITED_SHOWN = 20;
/** Files that were only read fill the list up to this length. */
const SHORT_LIST = 5;
/** The first files are told in Claude's words, and the best of a file's last few notes is shown. */
const EXPLAINED = 10;
const NOTES_WEIGHED = 4;

const SCRATCH = /^(?:\/private)?\/(?:tmp|var\/folders)\/|\/AppData\/Local\/Temp\/|\/tool-results\/|node_modules\//;
const PLAN_FILE = /claude\/plans\//;
const DECLARED =
  /^[ \t]{0,8}(?:[a-z]{2,9} ){0,3}(?:func|function|def|fn|class|struct|interface|enum) (?:\([^()]{1,60}\) )?(\w{3,60})/gm;
const REPORTED = /^[\s\d.*-]{0,8}`?([^\s`]{1,300}?)`?(?: \([^()]{1,20}\))?(?::| [—–-]) (.+)/;

interface Touch {
  path: string;
  how: 'read' | 'edit' | 'create' | 'describe';
  note?: Purpose;
  /** A function or type that an edit declared. */
  added?: string;
}
type Touches = Log<Touch>;

/** A file that is part of the work, as a scratch file or Claude's own plan is not. */
export function isWork(path: string): boolean {
  return !SCRATCH.test(path) && !PLAN_FILE.test(path);
}

/** The files to look at again: those edited last and most, each with what Claude said of it. */
export class KeyFiles {
  private readonly touches: Touches;

  constructor(
    logs: Logs,
    private readonly scene: Scene,
  ) {
    this.touches = logs.open();
  }

  see(event: TranscriptEvent): void {
    if (event.kind === 'reply' && this.scene.edited.size > 0) this.describe(event);
    if (event.kind !== 'toolResult' || event.outcome !== 'ok' || !('path' in event.call.action)) return;
    const { action } = event.call;
    const [path, line] = [this.scene.pathOf(action.path), event.at.line];
    if (SCRATCH.test(path)) return;
    if (action.kind === 'read') this.touches.push({ path, how: 'read', line });
    else {
      const how = event.text.startsWith('File created') ? 'create' : 'edit';
      this.touches.push({ path, how, line, note: this.scene.purpose, added: declaredBy(action) });
    }
  }

  /** `milestones` are the finished tasks and the commits, in order: the next one hints at what an edit was for. */
  list(milestones: Item[]): KeyFile[] {
    const byPath = new Map<string, Touches>();
    for (const touch of this.touches) if (!byPath.get(touch.path)?.push(touch)) byPath.set(touch.path, [touch]);
    const files = [...byPath.values()];
    const edited = ranked(
      files.map((touches) => touches.filter(({ how }) => how !== 'read')),
      Math.sqrt,
    ).slice(0, EDITED_SHOWN);
    const read = ranked(
      files.filter((touches) => touches.every(({ how }) => how === 'read')),
      (reads) => reads,
    );
    return [...edited, ...read.slice(0, Math.max(0, SHORT_LIST - edited.length))].map(
      ({ path, line, touches }, at) => ({
        path,
        why: PLAN_FILE.test(path)
          ? t("Claude's plan")
          : ((at < EXPLAINED ? (noteOf(touches) ?? partOf(touches, milestones)) : undefined) ?? usageOf(touches)),
        line,
      }),
    );
  }

  /** A closing report lists files as "`name`: what changed". */
  private describe({ text, at: { line } }: EventOf<'reply'>): void {
    for (const path of [...this.scene.edited].slice(-EDITED_SHOWN)) {
      const at = text.lastIndexOf(baseName(path));
      if (at === -1) continue;
      const start = text.lastIndexOf('\n', at) + 1;
      const [, name, rest = ''] =
        REPORTED.exec(withoutMarkup(text.slice(start, start + 600).split('\n', 1)[0] ?? '')) ?? [];
      const [first = ''] = sentencesOf(rest);
      if (!name || !`/${path}`.endsWith(`/${name}`) || weightOf(first) === 0 || leadsOn(first)) continue;
      const note = excerpt(first, 160);
      this.touches.push({ path, how: 'describe', note: () => note, line });
    }
  }
}

/** By how often each was touched, and how many others were touched since. */
function ranked(
  files: Touches[],
  worthOf: (count: number) => number,
): { path: string; line: number; touches: Touches }[] {
  return files
    .flatMap((touches) => {
      const own = touches.filter(({ how }) => how !== 'describe');
      const last = own.at(-1);
      return last ? [{ path: last.path, line: last.line, touches, worth: worthOf(own.length) }] : [];
    })
    .sort((a, b) => b.line - a.line)
    .map((file, age) => ({ ...file, worth: file.worth / (age + 4) }))
    .sort((a, b) => b.worth - a.worth);
}

function declaredBy(action: ToolAction): string | undefined {
  const [change] = action.kind === 'edit' ? action.changes : [];
  if (!change) return undefined;
  for (const [, name = ''] of change.after.slice(0, 1_500).matchAll(DECLARED))
    if (!change.before.includes(name)) return detached(name);
  return undefined;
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

function usageOf(touches: Touches): string {
  const { length } = touches.filter(({ how }) => how !== 'describe');
  if (touches[0]?.how === 'read') return length === 1 ? t('read once') : t('read {0} times', length);
  if (touches[0]?.how === 'create') return t('created in this session');
  const added = [...new Set(touches.flatMap((touch) => touch.added ?? []))].slice(-2);
  if (added.length > 0) return t('edited to add {0}', added.map((name) => `\`${name}\``).join(', '));
  return length === 1 ? t('edited once') : t('edited {0} times', length);
}

import type { KeyFile } from '../../document/summary';
import { t } from '../../l10n/t';
import { excerpt } from '../../text/excerpt';
import { baseName } from '../../text/paths';
import type { EventOf, TranscriptEvent } from '../../transcript/events';
import { sentencesOf } from '../../words/sentences';
import type { Logs } from '../reading/log';
import { withoutMarkup } from '../reading/passages';
import { leadsOn, weightOf } from '../reading/prose';
import type { Scene } from '../reading/scene';
import { declaredBy, usageOf, whyItMatters, type Touches, type WorkAt } from './file-notes';

const EDITED_SHOWN = 20;
/** Files that were only read fill the list up to this length. */
const SHORT_LIST = 5;
/** The first files are told in Claude's words, and the rest by how they were used. */
const EXPLAINED = 10;

const SCRATCH = /^(?:\/private)?\/(?:tmp|var\/folders)\/|\/AppData\/Local\/Temp\/|\/tool-results\/|node_modules\//;
const CREATED = 'File created';
const PLAN_FILE = /claude\/plans\//;
const REPORTED = /^[\s\d.*-]{0,8}`?([^\s`]{1,300}?)`?(?: \([^()]{1,20}\))?(?::| [—–-]) (.+)/;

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
      const how = event.output.slice(0, CREATED.length) === CREATED ? 'create' : 'edit';
      this.touches.push({
        path,
        how,
        line,
        turn: this.scene.turn,
        note: this.scene.purpose,
        added: declaredBy(action),
      });
    }
  }

  list(workAt: WorkAt): KeyFile[] {
    const told = new Set<string>();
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
          : ((at < EXPLAINED ? whyItMatters(touches, workAt, told) : undefined) ?? usageOf(touches)),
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

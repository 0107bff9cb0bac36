import { has } from '../../conversation/cues/findings/match';
import { t } from '../../l10n/t';
import { excerpt } from '../../text/excerpt';
import { baseName } from '../../text/paths';
import type { TranscriptEvent } from '../../transcript/events';
import type { Log, Logs } from '../reading/log';
import { leadsOn, passagesOf, weightOf } from '../reading/prose';
import type { Scene } from '../reading/scene';
import type { KeyFile } from '../summary';

const EDITED_SHOWN = 24;
/** Files that were only read fill the list up to this length. */
const SHORT_LIST = 5;
const EXPLAINED = 8;
const SCRATCH = /^(?:\/private)?\/(?:tmp|var\/folders)\/|\/AppData\/Local\/Temp\/|\/tool-results\/|node_modules\//;

const PLAN_FILE = /claude\/plans\//;

interface Touch {
  path: string;
  how: 'read' | 'edit' | 'create' | 'describe';
  note?: string;
}
type Use = { path: string; line: number; reads: number; edits: number; isNew: boolean; note?: string };

/** The files to look at again: those edited last and most, each with what Claude said of it. */
export class KeyFiles {
  private readonly touches: Log<Touch>;
  private readonly spellings = new Map<string, string>();

  constructor(
    logs: Logs,
    private readonly scene: Scene,
  ) {
    this.touches = logs.open();
  }

  see(event: TranscriptEvent): void {
    const { line } = event.at;
    if (event.kind === 'reply' && this.scene.edited.size > 0) this.describe(event.text, line);
    if (event.kind !== 'toolResult' || event.outcome !== 'ok' || !('path' in event.call.action)) return;
    const { kind, path: whole } = event.call.action;
    const path = this.spellings.get(whole) ?? this.scene.pathOf(whole);
    this.spellings.set(whole, path);
    const how = kind === 'read' ? 'read' : event.text.startsWith('File created') ? 'create' : 'edit';
    if (!SCRATCH.test(path))
      this.touches.push({ path, how, line, note: how === 'read' ? undefined : this.scene.purpose });
  }

  get editedAt(): number {
    return this.touches.findLast(({ how }) => how === 'edit' || how === 'create')?.line ?? 0;
  }

  editedBetween(from: number, to: number): string[] {
    const edits = this.touches.filter(
      ({ how, line }) => (how === 'edit' || how === 'create') && line > from && line < to,
    );
    return [...new Set(edits.map(({ path }) => path))].filter((path) => !PLAN_FILE.test(path));
  }

  list(): KeyFile[] {
    const uses = new Map<string, Use>();
    for (const { path, how, note, line } of this.touches) {
      const use = uses.get(path) ?? { path, line, reads: 0, edits: 0, isNew: how === 'create' };
      uses.set(path, use);
      if (how === 'describe') use.note = note;
      else if (how === 'read') use.reads++;
      else Object.assign(use, { edits: use.edits + 1, line });
      if (how !== 'describe' && note && worthOf(note) >= worthOf(use.note ?? '')) use.note = note;
      if (use.edits === 0) use.line = line;
    }
    const latest = [...uses.values()].sort((a, b) => b.line - a.line);
    const ranked = (list: Use[], count: (use: Use) => number): Use[] =>
      list
        .map((use, age) => ({ use, rank: Math.sqrt(count(use)) / (age + 4) }))
        .sort((a, b) => b.rank - a.rank)
        .map(({ use }) => use);
    const edited = ranked(
      latest.filter(({ edits }) => edits > 0),
      ({ edits }) => edits,
    ).slice(0, EDITED_SHOWN);
    const read = ranked(
      latest.filter(({ edits }) => edits === 0),
      ({ reads }) => reads ** 2,
    );
    return [...edited, ...read.slice(0, Math.max(0, SHORT_LIST - edited.length))].map((use, at) => ({
      path: use.path,
      why: at < EXPLAINED && use.note ? use.note : usageOf(use),
      line: use.line,
    }));
  }

  /** A closing report lists files as "`name`: what changed". */
  private describe(reply: string, line: number): void {
    const named = [...this.scene.edited].slice(-EDITED_SHOWN).filter((path) => reply.includes(baseName(path)));
    for (const { sentences } of named.length > 0 ? passagesOf(reply) : []) {
      const [, name = '', note = ''] =
        /^`?([^\s`]+?)`?(?: \([^()]{1,20}\))?(?::| [—–-]) (.+)/.exec(sentences[0] ?? '') ?? [];
      const path = named.find((each) => each === name || each.endsWith(`/${name}`));
      if (path && weightOf(note) > 0 && !leadsOn(note))
        this.touches.push({ path, how: 'describe', note: excerpt(note, 160), line });
    }
  }
}

/** A reason tells more than "Now I'll update the imports". */
function worthOf(note: string): number {
  return weightOf(note) / (has(note, 'intent') ? 2 : 1);
}

function usageOf({ reads, edits, isNew }: Use): string {
  if (isNew) return t('created in this session');
  if (edits > 0) return edits === 1 ? t('edited once') : t('edited {0} times', edits);
  return reads === 1 ? t('read once') : t('read {0} times', reads);
}

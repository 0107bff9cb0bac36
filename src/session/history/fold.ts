import type { Turn } from '../../dialogue/turns';
import { Pace } from '../../files/pace';
import { notesIn, type Notes } from '../../notes/block';
import type { StoredHistory } from '../../state/histories';
import { readRefinedNotes } from '../../state/refined-notes';
import type { SharedState } from '../../state/shared-state';
import {
  asEarlier,
  draftAfter,
  historyFromOwnText,
  NO_HISTORY,
  settle,
  withMoreTurns,
  type Draft,
  type History,
} from '../../summary/history';
import type { Link } from '../../transcript/branches';
import type { EventOf, Fold, TranscriptEvent } from '../../transcript/events';
import type { Session } from '../session';
import { withSubagentWork } from '../subagents';
import { segmentIdAfter, Segments, type EndedSegment, type SegmentTurns } from './segments';

/** A stage of the summary runs without a rest, so it gets only this many turns at a time. */
const TURNS_AT_ONCE = 40;

export interface HistoryOptions {
  session: Session;
  /** The folder from which paths are shown. */
  root: string | undefined;
  state: SharedState;
  stored?: StoredHistory;
  foreseen?: Link[];
  /** What the session had settled before its file begins: a hand-off that was too long to bring in whole. */
  start: History;
  /** The history of the session that this one forked from at a compaction, if that can still be read. */
  parentHistory: (compaction: EventOf<'compaction'>, ancestors: string[]) => Promise<History | undefined>;
  /** Called for each compaction, with the history just before it and the one that its notes made of that. */
  onCompaction?: (segment: EndedSegment, before: () => Promise<History>, after: History) => Promise<void> | void;
}

/** Reduces each segment of a transcript to what it settled, and keeps only the last one's turns. */
export class HistoryFold implements Fold {
  readonly segments: Segments;
  title: StoredHistory['title'];
  /** The history at the last compaction, and that compaction. */
  earlier: History;
  compaction: EventOf<'compaction'> | undefined;
  private readonly authors: Set<string>;
  private isBehindStored = false;
  private hasMetStored = false;
  /** The summary with which a fork opens, if its parent is gone. Our own text comes after it in the file. */
  private orphanSummary: EventOf<'claudeSummary'> | undefined;

  constructor(private readonly options: HistoryOptions) {
    const { stored, foreseen, start } = options;
    this.segments = new Segments(foreseen);
    this.earlier = stored?.history ?? start;
    this.title = stored?.title;
    this.authors = new Set(stored?.ancestors);
  }

  get ancestors(): string[] {
    return [...this.authors].filter((id) => id !== this.options.session.id);
  }

  get isResumed(): boolean {
    return this.options.stored !== undefined;
  }

  get isOutdated(): boolean {
    return this.isBehindStored || (this.isResumed && !this.hasMetStored) || this.segments.isOutdated;
  }

  see(event: TranscriptEvent): void {
    const { stored } = this.options;
    if (stored && event.kind === 'compaction' && event.at.offset === stored.offset)
      this.hasMetStored = segmentIdAfter(event) === stored.compactionId;
    if (stored && event.kind === 'branch' && this.hasMetStored && event.from < stored.line) this.isBehindStored = true;
    if (event.kind === 'author') this.authors.add(event.sessionId);
    if (event.kind === 'title' && (event.isCustom || !this.title?.isCustom))
      this.title = { text: event.text, isCustom: event.isCustom };
    this.segments.see(event);
  }

  async catchUp(): Promise<void> {
    for (const segment of this.segments.takeEnded()) {
      const { compaction, claudeSummary, turns } = segment;
      if (compaction.at.offset === this.options.stored?.offset) continue;
      const isOpening =
        !this.compaction && !this.isResumed && turns.every(({ steps }) => steps.every(({ kind }) => kind === 'place'));
      if (isOpening) {
        const inherited = await this.options.parentHistory(compaction, this.ancestors);
        this.earlier = inherited ?? NO_HISTORY;
        this.orphanSummary = inherited ? undefined : claudeSummary;
      } else {
        const after = await this.settled(segment, claudeSummary && notesIn(claudeSummary.text), claudeSummary?.at.line);
        await this.options.onCompaction?.(segment, () => this.settled(segment), after);
        [this.earlier, this.orphanSummary] = [asEarlier(after), undefined];
      }
      this.compaction = compaction;
    }
  }

  /** Whether `earlier` is whole without reading on. */
  get isStorable(): boolean {
    return this.orphanSummary === undefined && !this.isOutdated;
  }

  /** The history up to the end of the transcript. `notes` are those of a compaction that is not written yet. */
  now(notes?: Notes): Promise<History> {
    return this.settled(this.segments.open, notes);
  }

  private async settled({ id, turns: own }: SegmentTurns, notes?: Notes, line?: number): Promise<History> {
    const { session, state } = this.options;
    const { earlier, orphanSummary } = this;
    const turns = await withSubagentWork(own, session.path);
    const carried = turns[0]?.steps.filter((step) => step.kind === 'carried') ?? [];
    const start = orphanSummary ? historyFromOwnText(carried, orphanSummary.text, orphanSummary.at.line) : earlier;
    const refined = notes ? undefined : await readRefinedNotes(state, session.id, id);
    if (!refined) return settle(await this.draft(start, turns), notes, line);

    const part = (isWanted: (offset: number) => boolean): Turn[] =>
      turns
        .map((turn) => ({ ...turn, steps: turn.steps.filter(({ at }) => isWanted(at.offset)) }))
        .filter(({ steps }) => steps.length > 0);
    const covered = await this.draft(
      start,
      part((offset) => offset <= refined.reach),
    );
    const rest = part((offset) => offset > refined.reach);
    return settle(await this.draft(settle(covered, notesIn(refined.markdown)), rest, covered.lastReply));
  }

  private async draft(history: History, turns: Turn[], lastReply = ''): Promise<Draft> {
    const pace = new Pace();
    let draft = { ...draftAfter(history), lastReply };
    for (let at = 0; at < turns.length; at += TURNS_AT_ONCE)
      draft = await pace.run(withMoreTurns(draft, turns.slice(at, at + TURNS_AT_ONCE), this.options.root));
    return draft;
  }
}

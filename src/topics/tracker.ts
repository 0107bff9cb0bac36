import { typedAtStart } from '../dialogue/typed';
import { carriedSummary, isCarrier } from '../document/own-text';
import { detached, excerpt } from '../text/excerpt';
import type { EventOf, Fold, Position, TranscriptEvent } from '../transcript/events';
import { changesFile } from '../transcript/tools';
import { Turn } from './turn';
import { namesOtherWork, talksOver, verdictOn, type Verdict } from './verdict';
import { announcedIn, wordsIn } from './wording';

interface Evidence {
  text: string;
  at: Position;
}

interface Request {
  words: string;
  evidence: Evidence;
  verdict: Verdict;
  /** A turn has ended with it as a topic, so it stays one whatever the next turns do. */
  isTopic: boolean;
}

const EVIDENCE_CHARS = 120;
/** The start of a reply says what it is about. */
const REPLY_CHARS = 3_000;
const SUMMARY_CHARS = 30_000;
const TURNS_REMEMBERED = 50;

/** Finds a segment's distinct topics, and the prompts that left real work for a new task. */
export class TopicTracker implements Fold {
  readonly topics: Evidence[] = [];
  readonly changes: Evidence[] = [];
  /** Newest first. */
  private earlier: Turn[] = [];
  private turn = new Turn();
  /** What opened the turn. None for the first topic, which has nothing to leave. */
  private request: Request | undefined;
  private lastReply = '';
  private cwd: string | undefined;
  /** Old versions of Claude Code record no end of a turn, so there any reply may be one. */
  private recordsEnds = false;

  see(event: TranscriptEvent): void {
    const summary = event.kind === 'claudeSummary' ? event.text : carriedSummary(event);
    if (summary !== undefined) this.addSummary(summary.slice(0, SUMMARY_CHARS));
    switch (event.kind) {
      case 'place':
        this.cwd = event.cwd;
        break;
      case 'prompt':
        if (isCarrier(event)) this.closeTurn();
        else this.addPrompt(event);
        break;
      case 'toolCall':
        this.addCall(event);
        break;
      case 'remark':
        this.turn.asked.add(typedAtStart(event.text).words);
        break;
      case 'reply':
        this.lastReply = detached(event.text.slice(0, REPLY_CHARS));
        if (!this.recordsEnds) this.judge();
        break;
      case 'turnEnd':
        this.recordsEnds = true;
        this.judge();
        break;
      case 'interruption':
        this.judge();
    }
  }

  /** A summary tells what the work so far was about, and never starts a topic. */
  private addSummary(text: string): void {
    this.closeTurn();
    this.turn.asked.add(text);
    this.turn.addFilesIn(text);
    this.closeTurn();
  }

  private addCall({ call: { action }, at }: EventOf<'toolCall'>): void {
    this.turn.addCall(action, this.cwd);
    // Work that goes on after a compaction has no prompt in this segment.
    if (this.topics.length === 0 && changesFile(action))
      this.topics.push({ text: excerpt(action.path, EVIDENCE_CHARS), at });
  }

  private addPrompt(prompt: EventOf<'prompt'>): void {
    const words = wordsIn(prompt);
    const isAnnounced = announcedIn(words) !== undefined;
    // What is typed while Claude works steers that work.
    if (prompt.source === 'queued' && !isAnnounced && this.topics.length > 0) {
      this.turn.asked.add(words);
      return;
    }
    this.judge();
    this.turn.answered.add(this.lastReply);
    this.lastReply = '';
    if (this.request && !isAnnounced && this.staysOpen(this.request, words)) {
      this.request.isTopic = this.request.verdict !== 'same';
    } else {
      const evidence = { text: excerpt(prompt.text || (prompt.pasted[0] ?? ''), EVIDENCE_CHARS), at: prompt.at };
      this.closeTurn();
      if (this.topics.length === 0) this.topics.push(evidence);
      else this.request = { words: detached(words), evidence, verdict: 'same', isTopic: false };
    }
    this.turn.asked.add(prompt.source === 'plan' ? prompt.text.slice(0, SUMMARY_CHARS) : words);
    if (isAnnounced) this.judge();
  }

  /** A request is often talked over before any file is edited for it. It stays open until then. */
  private staysOpen({ words, verdict }: Request, next: string): boolean {
    const { turn, earlier } = this;
    return turn.edits === 0 && (verdict !== 'same' || namesOtherWork(words, turn, earlier)) && talksOver(next, turn);
  }

  private closeTurn(): void {
    this.earlier = [this.turn, ...this.earlier].slice(0, TURNS_REMEMBERED);
    this.turn = new Turn();
    this.request = undefined;
  }

  /** A later verdict on the open request replaces the one before. */
  private judge(): void {
    const { request } = this;
    if (request === undefined) return;
    if (request.verdict !== 'same') this.topics.pop();
    if (request.verdict === 'change') this.changes.pop();
    const verdict = verdictOn(request.words, this.turn, this.earlier);
    request.verdict = verdict === 'same' && request.isTopic ? 'topic' : verdict;
    if (request.verdict !== 'same') this.topics.push(request.evidence);
    if (request.verdict === 'change') this.changes.push(request.evidence);
  }
}

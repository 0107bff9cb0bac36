import { TurnEnds } from '../dialogue/turn-ends';
import { carriedState, isCarrier } from '../document/own-text';
import { excerpt } from '../text/excerpt';
import type { EventOf, Fold, Position, TranscriptEvent } from '../transcript/events';
import { departs, isTask } from './departure';
import { Footprint } from './footprint';
import { likenessOfFiles, likenessOfTerms, type Trail } from './likeness';
import { wordingOf, type Wording } from './stance';

export interface Evidence {
  text: string;
  at: Position;
}

interface Topic extends Trail {
  /** The question in passing that opened it. It becomes a change once files are edited for it. */
  aside?: Evidence;
}

interface Request {
  wording: Wording;
  evidence: Evidence;
}

const EVIDENCE_CHARS = 120;
const TOPICS_REMEMBERED = 8;

const newTopic = (): Topic => ({ whole: new Footprint(), latest: new Footprint() });

/** Finds a segment's distinct topics, and the prompts that left real work for a new task. A turn is judged once. */
export class TopicTracker implements Fold {
  private readonly opened: Evidence[] = [];
  private readonly changed: Evidence[] = [];
  /** The person said that the running turn is a new task, which counts unless its files then show otherwise. */
  private announced: Evidence[] = [];
  private current = newTopic();
  private earlier: Topic[] = [];
  private turn = new Footprint();
  private request: Request | undefined;
  private hasSubject = false;
  private hasWorked = false;
  private readonly ends = new TurnEnds();

  get topics(): Evidence[] {
    return [...this.opened, ...this.announced];
  }

  get changes(): Evidence[] {
    return [...this.changed, ...this.announced];
  }

  see(event: TranscriptEvent): void {
    const wasInTurn = this.request !== undefined;
    if (event.kind === 'prompt') this.beginTurn(event);
    else if (event.kind === 'toolCall') this.turn.addCall(event.call.action);
    else if (event.kind === 'remark' || event.kind === 'reply') this.turn.addText(event.text);
    if (this.ends.isAt(event, this.turn.edits > 0)) this.endTurn();
    this.ends.note(event, wasInTurn);

    const summary = event.kind === 'claudeSummary' ? event.text : carriedState(event);
    if (summary === undefined) return;
    this.current.whole.addSummary(summary);
    this.current.latest.addSummary(summary);
    this.hasSubject = true;
  }

  private beginTurn(prompt: EventOf<'prompt'>): void {
    this.endTurn();
    if (isCarrier(prompt)) return;
    const evidence = { text: excerpt(prompt.text || (prompt.pasted[0] ?? ''), EVIDENCE_CHARS), at: prompt.at };
    const wording = wordingOf(prompt);
    this.request = { wording, evidence };
    this.turn.addRequest(wording.subject);
    const isAnnounced = wording.stance === 'announces' && this.hasWorked;
    if (isAnnounced && departs(wording, this.turn, this.nearestTo(this.turn).likeness)) this.announced = [evidence];
    if (this.opened.length === 0) this.opened.push(evidence);
  }

  private endTurn(): void {
    const { request, turn } = this;
    this.request = undefined;
    this.announced = [];
    this.turn = new Footprint();
    const isNew = request !== undefined && this.judge(request, turn);
    // A prompt that was blocked or cancelled is often sent again, and must not then look familiar.
    if (!isNew && this.hasSubject && this.ends.isUnanswered) return;
    this.current.whole.absorb(turn);
    if (request && request.wording.stance !== 'follows') this.current.latest = turn;
    else this.current.latest.absorb(turn);
    this.hasSubject ||= turn.asked.size > 0 || turn.edits > 0;
    this.hasWorked ||= this.current.whole.isRealWork;
  }

  /** Makes the turn's topic the current one, and tells whether it is new. */
  private judge({ wording, evidence }: Request, turn: Footprint): boolean {
    const isAnnounced = wording.stance === 'announces';
    // After a greeting or a look around, the first real request only names the topic.
    if (!this.hasSubject && !(isAnnounced && this.hasWorked)) return false;
    const nearest = this.nearestTo(turn);
    // In a small project every task shares files, so the person's word for it outweighs them.
    if (departs(wording, turn, isAnnounced ? nearest.terms : nearest.likeness)) {
      this.turnTo(newTopic());
      if (evidence !== this.opened[0]) this.opened.push(evidence);
      if (!this.hasWorked || !departs(wording, turn, nearest.likeness)) return true;
      if (isTask(wording, turn)) this.changed.push(evidence);
      else this.current.aside = evidence;
      return true;
    }
    this.turnTo(nearest.topic);
    if (this.current.aside && turn.edits > 0 && nearest.likeness > 0) {
      this.changed.push(this.current.aside);
      this.current.aside = undefined;
    }
    return false;
  }

  private nearestTo(turn: Footprint): { topic: Topic; terms: number; likeness: number } {
    return [this.current, ...this.earlier]
      .map((topic) => {
        const terms = likenessOfTerms(turn, topic);
        return { topic, terms, likeness: terms + likenessOfFiles(turn, topic) };
      })
      .reduce((nearest, other) => (other.likeness > nearest.likeness ? other : nearest));
  }

  private turnTo(topic: Topic): void {
    this.earlier = [this.current, ...this.earlier].filter((other) => other !== topic).slice(0, TOPICS_REMEMBERED - 1);
    this.current = topic;
  }
}

import { excerpt } from '../text/excerpt';
import type { Fold, Position, TranscriptEvent } from '../transcript/events';
import { CARRIES_ON, NEW_TOPIC } from './cues/topic-phrases';
import { isFollowUp } from './follow-up';
import { isCarrier } from './handoff';
import { ownWords } from './own-words';
import { says } from './phrases';
import { subjectOf } from './subject';

export interface Evidence {
  text: string;
  at: Position;
}

interface Work {
  terms: Set<string>;
  files: Set<string>;
  calls: number;
}

const noWork = (): Work => ({ terms: new Set(), files: new Set(), calls: 0 });

/** Finds the distinct topics of a segment, and the prompts that left real work for another task. */
export class TopicTracker implements Fold {
  readonly topics: Evidence[] = [];
  readonly changes: Evidence[] = [];
  private known = noWork();
  private turn = noWork();
  private candidate: { evidence: Evidence; subject: string[] } | undefined;

  see(event: TranscriptEvent): void {
    if (event.kind === 'prompt' || event.kind === 'turnEnd') this.settle();
    if (event.kind === 'toolCall') {
      this.turn.calls++;
      if ('path' in event.call.action) this.turn.files.add(event.call.action.path);
    }
    if (event.kind !== 'prompt' || isCarrier(event)) return;
    const evidence = { text: excerpt(event.text, 120), at: event.at };
    const { words } = ownWords(event.text);
    const subject = subjectOf(words);
    this.turn.terms = new Set(subject);
    if (this.topics.length === 0) this.topics.push(evidence);
    else if (!isFollowUp(event) && subject.length > 1 && (says(NEW_TOPIC, words) || !says(CARRIES_ON, words)))
      this.candidate = { evidence, subject };
  }

  private settle(): void {
    const { candidate, known, turn } = this;
    const isShared = [...turn.files].some((file) => known.files.has(file));
    if (candidate && !isShared && !candidate.subject.some((term) => known.terms.has(term))) {
      this.topics.push(candidate.evidence);
      if (known.calls > 1 && turn.files.size > 0) this.changes.push(candidate.evidence);
    }
    for (const term of turn.terms) known.terms.add(term);
    for (const file of turn.files) known.files.add(file);
    known.calls += turn.calls;
    this.turn = noWork();
    this.candidate = undefined;
  }
}

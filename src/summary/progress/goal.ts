import { excerpt } from '../../text/excerpt';
import { isFollowUp } from '../../topics/follow-up';
import { subjectOf } from '../../topics/subject';
import type { Prompt } from '../../transcript/events';
import { NEW_TOPIC, POINTS_BACK } from '../../words/lexicon/topic-phrases';
import { says } from '../../words/phrases';
import { sharedBy, termsOf } from '../../words/terms';
import { has } from '../cues/match';
import type { Finding } from '../findings/finding';
import type { Log, Logs } from '../reading/log';
import { isQuestion, trimmed, weightOf } from '../reading/prose';
import type { Scene } from '../reading/scene';
import type { Speech } from '../reading/speech';
import { GOAL_CHARS, withoutLabel, withSubject } from './goal-text';
import { isNewWork, isRequest, leansBack, mainRequest, unsettled } from './requests';
import { servesGoal } from './side-requests';

const OPENS_WITH_TICKET = /^https:\/\/\S{1,200}\/(?:issues?|browse)\/[\w-]{0,20}\d/;
/** Four words, or a script that leaves no space between them. */
const FULL_SENTENCE = /^\S+ \S+ \S+ \S|[一-鿿]/;

/** A goal gives way to one that is as firm or firmer. */
const FIRMNESS = { remark: 0, command: 1, task: 2 };
type Firmness = keyof typeof FIRMNESS;

/** The latest request that starts a task. */
export class Goal {
  private readonly goals: Log<{ text: string; firmness: Firmness }>;

  constructor(
    logs: Logs,
    private readonly scene: Scene,
  ) {
    this.goals = logs.open();
  }

  get current(): { text: string; firmness: Firmness; line: number } | undefined {
    return this.goals.at(-1);
  }

  wasEver(goal: string | null): boolean {
    return this.goals.some(({ text }) => text === goal);
  }

  set(text: string, line: number, firmness: Firmness = 'task'): void {
    if (text !== '' && FIRMNESS[firmness] >= FIRMNESS[this.current?.firmness ?? 'remark'])
      this.goals.push({ text, firmness, line });
  }

  /** `settled` is what the same words were found to decide. */
  hear(prompt: Prompt, speech: Speech | undefined, settled: Finding[], line: number): void {
    const command = prompt.source === 'command' ? (prompt.text.split(/\s/, 1)[0] ?? '') : '';
    if (command && !isFollowUp(prompt)) this.set(excerpt(prompt.text, GOAL_CHARS), line, 'command');
    if (OPENS_WITH_TICKET.test(prompt.text)) this.set(excerpt(prompt.text, GOAL_CHARS), line);
    else if (speech && !speech.mayHoldCues && !command) this.hearUncued(speech);
    else if (speech) this.hearCued(speech, settled, command, prompt.pasted);
  }

  private hearCued(speech: Speech, settled: Finding[], command: string, pasted: string[]): void {
    if (weightOf(speech.text) === 0 && this.current) return;
    if (isFollowUp({ kind: 'prompt', source: 'typed', text: speech.text, pasted })) return;

    const sentences = speech.paragraphs.flat().map(trimmed);
    const hasTask = this.current?.firmness === 'task';
    const open = unsettled(sentences, settled);
    const request =
      mainRequest(open) ??
      (this.current ? undefined : sentences.find((sentence) => isRequest(sentence) && !has(sentence, 'rule'))) ??
      open.find((sentence) => this.statesTask(sentence, speech));
    const isTurn = says(NEW_TOPIC, speech.text);
    const isTask =
      isTurn ||
      (request !== undefined && (!hasTask || (isNewWork(speech, settled) && !has(request, 'endsPointingBack'))));
    const lead = request ?? open.find((sentence) => weightOf(sentence) > 0) ?? (this.current ? undefined : open[0]);
    if (!lead || !(isTask || !this.current || isQuestion(lead))) return;
    const text = withSubject(lead, sentences);
    if (hasTask && !isTurn && !command && servesGoal(this.current.text, text, speech, this.scene)) return;
    this.set(excerpt(`${command} ${withoutLabel(text)}`, GOAL_CHARS), speech.line, isTask ? 'task' : 'remark');
  }

  /** With no cue to go by, a long message starts a task if it opens on another subject than the goal's. */
  private hearUncued({ paragraphs, occasion, line }: Speech): void {
    const lead = paragraphs[0]?.[0] ?? '';
    const subject = subjectOf(lead);
    if (subject.length < 3 || !FULL_SENTENCE.test(lead) || (this.current && occasion !== 'prompt')) return;
    if (sharedBy(new Set(subject), termsOf(this.current?.text ?? '')) < 2) this.set(excerpt(lead, GOAL_CHARS), line);
  }

  /** A report of something broken, a question on a new subject, or a statement in a language without cues. */
  private statesTask(sentence: string, { occasion, text }: Speech): boolean {
    if (has(sentence, 'report'))
      return weightOf(sentence) > 0 && !(this.current && (leansBack(sentence) || has(sentence, 'aside')));
    // "Wasn't it on port 8080?" objects to what was done.
    if (isQuestion(sentence) && has(sentence, 'negation')) return false;
    if (occasion !== 'prompt' || weightOf(sentence) < 3 || !this.current) return false;
    if (!isQuestion(sentence) && (has(sentence, 'common') || !FULL_SENTENCE.test(sentence))) return false;
    if (isQuestion(sentence) && (text !== sentence || !this.scene.isAnswered || says(POINTS_BACK, sentence)))
      return false;
    const inGoal = termsOf(this.current.text);
    return (
      subjectOf(sentence).filter((term) => inGoal.has(term) || this.scene.mentions(term)).length <
      (isQuestion(sentence) ? 1 : 2)
    );
  }
}

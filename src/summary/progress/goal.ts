import { has } from '../../conversation/cues/findings/match';
import { HANDS_IN, NEW_TOPIC, POINTS_BACK } from '../../conversation/cues/topic-phrases';
import { isFollowUp } from '../../conversation/follow-up';
import { says } from '../../conversation/phrases';
import { subjectOf } from '../../conversation/subject';
import { excerpt } from '../../text/excerpt';
import { termsOf } from '../../text/words';
import type { Prompt } from '../../transcript/events';
import type { Finding } from '../findings/finding';
import type { Log, Logs } from '../reading/log';
import { capitalised, isQuestion, leadsOn, trimmed, weightOf } from '../reading/prose';
import type { Scene } from '../reading/scene';
import type { Speech } from '../reading/speech';
import { sharedBy } from '../settling/sameness';
import { servesGoal } from './side-requests';

const GOAL_CHARS = 260;
const OPENS_WITH_TICKET = /^https:\/\/\S{1,200}\/(?:issues?|browse)\/[\w-]{0,20}\d/;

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
    if (OPENS_WITH_TICKET.test(prompt.text)) {
      this.set(excerpt(prompt.text, GOAL_CHARS), line);
      return;
    }
    if (speech && !speech.mayHoldCues && !command) {
      this.hearUncued(speech);
      return;
    }
    if (!speech || (weightOf(speech.text) === 0 && this.current)) return;
    if (isFollowUp({ ...prompt, source: 'typed', text: speech.text })) return;

    const sentences = speech.paragraphs.flat().map(trimmed);
    const hasTask = this.current?.firmness === 'task';
    const cued = settled.filter(
      ({ parts }) =>
        has(parts.at(-1) ?? '', 'rule', 'choice', 'rejection', 'purpose') && !isQuestion(parts.at(-1) ?? ''),
    );
    const open = sentences.filter((sentence) => !cued.some(({ parts }) => parts.at(-1)?.includes(sentence)));
    const requests = open.filter(isRequest);
    const request =
      requests.find((sentence) => weightOf(sentence) >= 2) ??
      // Beside a chore, the task is what the rest of the message wants.
      (requests.every((sentence) => says(HANDS_IN, sentence)) ? open.find(isWish) : undefined) ??
      requests[0] ??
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
    this.set(excerpt(`${command} ${withoutLabel(text)}`, GOAL_CHARS), line, isTask ? 'task' : 'remark');
  }

  /** With no cue to go by, a long message starts a task if it opens on another subject than the goal's. */
  private hearUncued({ paragraphs, occasion, line }: Speech): void {
    const lead = paragraphs[0]?.[0] ?? '';
    const subject = subjectOf(lead);
    if (subject.length < 3 || !/^\S+ \S+ \S+ \S|[一-鿿]/.test(lead) || (this.current && occasion !== 'prompt')) return;
    if (sharedBy(new Set(subject), termsOf(this.current?.text ?? '')) < 2) this.set(excerpt(lead, GOAL_CHARS), line);
  }

  /** A report of something broken, a question on a new subject, or a statement in a language without cues. */
  private statesTask(sentence: string, { occasion, text }: Speech): boolean {
    if (has(sentence, 'report'))
      return weightOf(sentence) > 0 && !(this.current && (leansBack(sentence) || has(sentence, 'aside')));
    // "Wasn't it on port 8080?" objects to what was done.
    if (isQuestion(sentence) && has(sentence, 'negation')) return false;
    if (occasion !== 'prompt' || weightOf(sentence) < 3 || !this.current) return false;
    if (!isQuestion(sentence) && (has(sentence, 'common') || !/^\S+ \S+ \S+ \S|[一-鿿]/.test(sentence))) return false;
    if (isQuestion(sentence) && (text !== sentence || !this.scene.isAnswered || says(POINTS_BACK, sentence)))
      return false;
    const inGoal = termsOf(this.current.text);
    return (
      subjectOf(sentence).filter((term) => inGoal.has(term) || this.scene.mentions(term)).length <
      (isQuestion(sentence) ? 1 : 2)
    );
  }
}

/** "Goal:" and "Something different:" only announce it. */
function withoutLabel(goal: string): string {
  const [label = ''] = /^[^:`]{1,40}: (?=\S+ \S)/.exec(goal) ?? [];
  return says(NEW_TOPIC, label) || /^(?:goal|task|objetivo|tarea|목표):/i.test(label)
    ? capitalised(goal.slice(label.length))
    : goal;
}

function isWish(sentence: string): boolean {
  return weightOf(sentence) >= 4 && has(sentence, 'wish') && !isQuestion(sentence);
}

/** "This error came during a rebase" and "could we reuse the parser for that?" need the task before them. */
function leansBack(sentence: string): boolean {
  return has(sentence, 'pointsBack', 'endsPointingBack');
}

function isRequest(sentence: string): boolean {
  if (has(sentence, 'procedure') && weightOf(sentence) < 3) return false;
  if (weightOf(sentence) < 2 && says(HANDS_IN, sentence)) return false;
  const isAsked = has(sentence, 'polite') || (!isQuestion(sentence) && has(sentence, 'request'));
  return isAsked && !isFollowUp({ kind: 'prompt', source: 'typed', text: sentence, pasted: [] });
}

/** A correction, or "make it blue", goes on with the task at hand. */
function isNewWork({ text, occasion }: Speech, settled: Finding[]): boolean {
  if (occasion === 'answer' && has(text, 'yes') && !has(text, 'request', 'polite')) return false;
  if (has(text, 'no') || settled.some(({ kind }) => kind === 'deadEnd')) return false;
  if (occasion === 'steer') return weightOf(text) >= 4 && !has(text, 'changeOfMind');
  return weightOf(text) >= 2 || !(says(POINTS_BACK, text) || has(text, 'yes'));
}

/** "Please fix it" needs the sentence that says what. */
function withSubject(lead: string, sentences: string[]): string {
  if (weightOf(lead) >= 3 && !leadsOn(lead) && !has(lead, 'pointsBack')) return lead;
  const at = sentences.indexOf(lead);
  const [before, after] = [sentences[at - 1], sentences[at + 1]];
  if (before && (weightOf(before) > weightOf(lead) || has(lead, 'pointsBack')) && !has(before, 'rule', 'choice'))
    return `${excerpt(before, Math.max(80, GOAL_CHARS - lead.length - 1))} ${lead}`;
  const goesOn = after && (leadsOn(lead) || weightOf(lead) < 2) && !has(after, 'rule', 'choice');
  return goesOn ? `${lead} ${after}` : lead;
}

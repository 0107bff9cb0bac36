import { has } from '../conversation/cues/findings/match';
import { NEW_TOPIC } from '../conversation/cues/topic-phrases';
import { isFollowUp } from '../conversation/follow-up';
import { says } from '../conversation/phrases';
import { excerpt } from '../text/excerpt';
import type { Prompt } from '../transcript/events';
import type { Finding } from './finding';
import type { Log, Logs } from './log';
import { isQuestion, weightOf } from './prose';
import type { Speech } from './speech';

const GOAL_CHARS = 260;

/** The latest request that starts a task. */
export class Goal {
  /** A goal that is not firm, such as a question or a bare command, gives way to anything that has a subject. */
  private readonly goals: Log<{ text: string; isFirm: boolean }>;

  constructor(logs: Logs) {
    this.goals = logs.open();
  }

  get current(): { text: string; line: number } | undefined {
    return this.goals.at(-1);
  }

  set(text: string, line: number, isFirm = true): void {
    if (text !== '' && (isFirm || !this.goals.at(-1)?.isFirm)) this.goals.push({ text, isFirm, line });
  }

  /** `settled` is what the same words were found to decide. */
  hear(prompt: Prompt, speech: Speech | undefined, settled: Finding[], line: number): void {
    const command = prompt.source === 'command' ? (prompt.text.split(/\s/, 1)[0] ?? '') : '';
    if (command && !this.current) this.set(excerpt(prompt.text, GOAL_CHARS), line, false);
    if (!speech || isFollowUp({ ...prompt, source: 'typed', text: speech.text })) return;

    const sentences = speech.paragraphs.flat();
    const open = sentences.filter((sentence) => !settled.some(({ parts }) => parts.at(-1)?.includes(sentence)));
    const isRequest = (sentence: string): boolean => has(sentence, 'request') && weightOf(sentence) > 0;
    const request =
      open.find(isRequest) ??
      (this.goals.at(-1)?.isFirm ? undefined : sentences.find((each) => isRequest(each) && !has(each, 'rule'))) ??
      open.find((sentence) => statesTask(sentence, speech));
    const isFirm = says(NEW_TOPIC, speech.text) || (request !== undefined && this.startsTask(request, speech));
    const lead = request ?? open.find((sentence) => weightOf(sentence) > 0);
    if (lead && (isFirm || !this.current || isQuestion(lead)))
      this.set(excerpt(`${command} ${withSubject(lead, sentences)}`, GOAL_CHARS), line, isFirm);
  }

  private startsTask(request: string, speech: Speech): boolean {
    if (!this.goals.at(-1)?.isFirm) return true;
    if (speech.occasion === 'steer' || has(speech.text, 'no', 'rejection')) return false;
    return weightOf(speech.text) >= 2 || !/\b(?:it|that|this|them)\b/i.test(request);
  }
}

/** A report of something broken is a task. So is any statement in a language without cues, unless it is an answer. */
function statesTask(sentence: string, { occasion }: Speech): boolean {
  if (weightOf(sentence) < 2) return false;
  if (has(sentence, 'report')) return !isQuestion(sentence);
  return occasion === 'prompt' && !has(sentence, 'common') && !isQuestion(sentence) && weightOf(sentence) >= 3;
}

/** "Please fix it" needs the sentence that says what. */
function withSubject(lead: string, sentences: string[]): string {
  if (weightOf(lead) >= 3 && !/[:：]$/.test(lead)) return lead;
  const at = sentences.indexOf(lead);
  const [before, after] = [sentences[at - 1], sentences[at + 1]];
  if (before && weightOf(before) > weightOf(lead) && !has(before, 'rule', 'choice')) return `${before} ${lead}`;
  return after && !has(after, 'rule', 'choice') ? `${lead} ${after}` : lead;
}

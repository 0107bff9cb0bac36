import { repeatsEarlierWords } from '../../dialogue/forgetting';
import { excerpt } from '../../text/excerpt';
import { findCue, has } from '../cues/match';
import { isQuestion, ITEM_CHARS, leadsOn, trimmed, weightOf } from '../reading/prose';
import type { Scene } from '../reading/scene';
import { questionIn, type Speech } from '../reading/speech';
import type { Finding } from './finding';
import { rejectionOf } from './rejections';
import { answer, steeringIn } from './steering';

/** A rule is kept word for word, so only a run-on paste is cut. */
export const RULE_CHARS = 700;
/** A cue this far into a sentence begins a new thought that was only joined on with a comma. */
const RUN_ON_CHARS = 100;

/** A longer sentence about how things should be sets a task. */
const WISH_CHARS = 180;

type Reading = Finding['kind'] | undefined;

/** The rules, choices and rejections in what a person said. */
export function instructionsIn(speech: Speech, scene: Scene): Finding[] {
  const found = speech.mayHoldCues ? speech.paragraphs.flatMap((each) => inParagraph(each, speech, scene)) : [];
  return found.length > 0 ? found : steeringIn(speech, scene);
}

function inParagraph(typed: string[], speech: Speech, scene: Scene): Finding[] {
  const found: Finding[] = [];
  const sentences = typed.map(toldPart);
  const kinds = sentences.map((sentence) => read(sentence, speech));
  for (let at = 0; at < sentences.length; at++) {
    const kind = kinds[at];
    if (!kind) continue;
    const leans =
      at > 0 &&
      !kinds[at - 1] &&
      kind !== 'rule' &&
      !standsAlone(sentences[at] ?? '') &&
      !isQuestion(sentences[at - 1] ?? '');
    let text = sentences.slice(leans ? at - 1 : at, at + 1).join(' ');
    if (kind === 'rule') text = fromItsClause(text);
    for (; goesOn(text, kind, sentences[at + 1], kinds[at + 1]); at++) text += ` ${sentences[at + 1] ?? ''}`;
    found.push(...toFinding(kind, text, speech, scene));
  }
  return found;
}

/** People join a rule or a complaint to a question with a comma: "Still broken, maybe the cache?" */
function toldPart(sentence: string): string {
  if (!isQuestion(sentence) || sentence.startsWith('¿')) return sentence;
  const clauses = sentence.split(/(?<=,) | [-—–] /);
  const isAsked = (clause: string): boolean => isQuestion(clause) || has(clause, 'polite', 'guess');
  const told = /[?？]/.test(sentence) ? clauses.slice(0, Math.max(0, clauses.findIndex(isAsked))) : clauses.slice(1);
  const part = told.join(' ').replace(/,$/, '');
  return part !== '' && has(part, 'rule', 'rejection') ? part : sentence;
}

function read(sentence: string, { occasion }: Speech): Reading {
  if (leadsOn(sentence)) return undefined;
  if (isQuestion(sentence)) return readQuestion(sentence);
  if (has(sentence, 'rejection') && !has(sentence, 'choice', 'wish', 'rule')) return 'deadEnd';
  if (isRepeated(sentence)) return 'rule';
  const rule = findCue('rule', sentence);
  const isTask = occasion === 'prompt' && sentence.length > (has(sentence, 'report') ? WISH_CHARS / 2 : WISH_CHARS);
  const cue = rule ?? findCue('choice', sentence) ?? (isTask ? null : findCue('wish', sentence));
  if (!cue) return !isTask && isArgued(sentence) ? 'decision' : undefined;
  // A doubt that trails off after the cue does not undo it.
  if ((findCue('aside', sentence)?.index ?? Infinity) <= cue.index + cue[0].length) return undefined;
  return rule ? 'rule' : 'decision';
}

/** "Could you use a table instead?" and "I think we should cache it?" are no questions. */
function readQuestion(sentence: string): Reading {
  if (!has(sentence, 'polite', 'opinion') || has(sentence, 'aside')) return undefined;
  if (!has(sentence, 'polite')) return has(sentence, 'wish') ? 'decision' : undefined;
  return has(sentence, 'rule') ? 'rule' : has(sentence, 'before', 'after') ? 'decision' : undefined;
}

export function isRule(text: string): boolean {
  return has(text, 'rule') || isRepeated(text);
}

/** What the person has had to say twice is a rule, however it is worded. */
function isRepeated(sentence: string): boolean {
  return repeatsEarlierWords(sentence) && weightOf(sentence) >= 2;
}

function fromItsClause(rule: string): string {
  const cue = findCue('rule', rule)?.index ?? 0;
  const comma = rule.lastIndexOf(', ', cue);
  return comma > RUN_ON_CHARS && rule.indexOf(', ') < comma ? rule.slice(comma + 2) : rule;
}

/** Whether the next sentence belongs to the same item: its reason, or more of the same thought. */
function goesOn(text: string, kind: Reading, next: string | undefined, nextKind: Reading): boolean {
  if (next === undefined || isQuestion(next) || text.length + next.length > ITEM_CHARS) return false;
  if (nextKind) return nextKind === kind && (kind === 'deadEnd' || has(next, 'pointsBack'));
  return !has(next, 'aside') && (has(next, 'pointsBack') || (has(next, 'reason') && !isArgued(next)));
}

/** "Semicolons as the separator, since Excel wants them" is a choice and its reason, with no word of choosing. */
function isArgued(sentence: string): boolean {
  const claim = sentence.includes(', ') ? sentence.slice(0, findCue('reason', sentence)?.index ?? 0) : '';
  const isArgument = has(sentence, 'purpose') || (claim.endsWith(', ') && weightOf(claim) >= 2);
  return isArgument && !has(trimmed(sentence), 'report', 'observation', 'request', 'guess', 'aside');
}

function standsAlone(text: string): boolean {
  return weightOf(text) >= 2 && !has(text, 'pointsBack');
}

function toFinding(kind: Finding['kind'], text: string, speech: Speech, scene: Scene): Finding[] {
  if (kind === 'rule') {
    const saysEnough = /\S \S+ \S|[^ -ɏ]/.test(text) || weightOf(text) > 0;
    return saysEnough ? [{ kind, by: 'user', parts: [excerpt(text, RULE_CHARS)] }] : [];
  }
  const words = excerpt(trimmed(text), ITEM_CHARS);
  if (kind === 'deadEnd') return rejectionOf(words, scene);
  const question = speech.occasion === 'answer' && weightOf(text) < 2 ? questionIn(scene) : undefined;
  if (question) return [answer(question, words)];
  return weightOf(text) > 0 || has(text, 'before') ? [{ kind, by: 'user', parts: [words] }] : [];
}

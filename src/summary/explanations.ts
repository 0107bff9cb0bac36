import { CueSet, fold, findCue, has } from '../conversation/cues/findings/match';
import { excerpt } from '../text/excerpt';
import type { Finding } from './finding';
import { closed, isQuestion, ITEM_CHARS, passagesOf, READ_CHARS, weightOf, type Passage } from './prose';

const TELLING = new CueSet(['chosen', 'failed', 'withdrawal']);
const LABELS = /^(?:#|\*\*|[-*] \*\*)/m;

/** The choices that Claude explained in a reply, and the paths that it found closed. */
export function explanationsIn(reply: string): Finding[] {
  const read = reply.slice(0, READ_CHARS);
  // Most replies hold no cue, and are never split into sentences.
  if (!LABELS.test(read) && !TELLING.find(fold(read))) return [];
  return explanationsOf(passagesOf(read));
}

export function explanationsOf(passages: Passage[]): Finding[] {
  return passages.flatMap((passage, at) => {
    if (passage.level || has(passage.heading, 'optionsHeading')) return [];
    const kinds = passage.sentences.map(read);
    const first = kinds.findIndex(Boolean);
    const kind = kinds[first] ?? (isListedDecision(passage) ? 'decision' : undefined);
    const text = kind && (first === -1 ? passage.sentences.join(' ') : inContext(passages, at, first));
    return kind && text ? [{ kind, by: 'claude', parts: [excerpt(closed(text), ITEM_CHARS)] }] : [];
  });
}

function isListedDecision({ marker, isNested, heading, sentences }: Passage): boolean {
  if (!marker || isNested || heading.length > 40 || !has(heading, 'decisionsHeading')) return false;
  return !sentences.some(isQuestion) && weightOf(sentences.join(' ')) >= 3;
}

function read(sentence: string): 'decision' | 'deadEnd' | undefined {
  const [failed, chosen] = [findCue('failed', sentence), findCue('chosen', sentence)];
  const cue = chosen ?? failed;
  if (!cue || isQuestion(sentence) || has(sentence, 'narration', 'offer')) return undefined;
  // "If that doesn't work" and "we could use" settle nothing; a doubt further on is part of the reason.
  if ((findCue('guess', sentence)?.index ?? Infinity) < cue.index + cue[0].length) return undefined;
  return failed && (!chosen || failed.index < chosen.index) ? 'deadEnd' : 'decision';
}

/** The sentence with the neighbours that it needs: what it points at, its cause, its reason, what was done instead. */
function inContext(passages: Passage[], index: number, at: number): string | undefined {
  const sentences = passages[index]?.sentences ?? [];
  let text = sentences[at] ?? '';
  const before = sentences[at - 1];
  const leans = has(text, 'pointsBack') || weightOf(text) < 3;
  if (before && (leans || has(before, 'cause')) && weightOf(before) >= 2 && !isQuestion(before))
    text = `${excerpt(before, Math.max(120, ITEM_CHARS - text.length))} ${text}`;
  else if (has(text, 'pointsBack') && weightOf(text) < 5) return undefined;

  const isLast = at === sentences.length - 1;
  const after = isLast && /[:：]$/.test(text) ? passages[index + 1]?.sentences[0] : sentences[at + 1];
  if (after && text.length + after.length < ITEM_CHARS && !isQuestion(after) && !has(after, 'narration')) {
    if (isLast || weightOf(text) < 4 || read(after) || has(after, 'reason', 'pointsBack', 'intent'))
      text += ` ${after}`;
  }
  return weightOf(text) >= 2 ? text : undefined;
}

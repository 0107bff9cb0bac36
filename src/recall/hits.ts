import { holdsWords, openingQuotation, type Line } from '../document/line';
import { startOfKeyAround } from '../secrets/by-shape';
import { redact } from '../secrets/redact';
import { excerpt } from '../text/excerpt';
import { head } from '../text/head';
import type { Message } from './messages';
import { passagesOf, textOf, withWholeLists, type Passage } from './passages';
import type { Term } from './query';

/** A secret is known by its label, so this much around a passage is redacted with it. */
const REDACTED_AROUND_CHARS = 4000;
const CALL_CHARS = 160;
const NEIGHBOURS = 2;
/** With less room than this left, no further passage is worth showing. */
const SHORTEST_HIT_CHARS = 150;
const ASKS = /[?？][\s*_)"”]{0,4}(?:\n|$)/;

/** A passage as it may be shown. */
export interface Hit extends Passage {
  /** Redacted. An ellipsis stands where the message goes on. */
  text: string;
  /** Why Claude's notes say that a line in it no longer holds. */
  retired: string | undefined;
  /** It answers the hit before it. */
  isAnswer?: boolean;
  /** It is the message that was asked for by its line. */
  isNamed?: boolean;
}

/** A line that Claude's notes retired. What was said after `retiredAt` may have taken it up again. */
export interface RetiredLine extends Line {
  retiredAt: string;
}

interface Room {
  maxChars: number;
  /** What a hit takes when it is printed. */
  sizeOf: (hit: Hit) => number;
}

export async function hitOf(passage: Passage, retiredLines: RetiredLine[]): Promise<Hit> {
  const { message, start, end } = passage;
  const words = (await redactedText(passage)).replace(/^\n+/, '').trimEnd();
  const { call } = message;
  const isBelowCall = call !== undefined && start >= call.length;
  const opening = isBelowCall ? `${excerpt(await redact(call.slice(0, REDACTED_AROUND_CHARS)), CALL_CHARS)}\n` : '';
  const text = `${opening}${start > 0 ? '… ' : ''}${words}${end < message.text.length ? ' …' : ''}`;
  const retired = retiredLines.find(
    (line) => (message.time ?? '') <= line.retiredAt && holdsWords(words, openingQuotation(line.text) ?? line.text),
  )?.retired;
  return { message, start, end, text, retired };
}

/** A hit, with the rest of each list that it has a part of. */
export function withItsLists(hit: Hit): Promise<Hit> {
  return hitOf(isProse(hit) ? withWholeLists(hit) : hit, []);
}

/** The lists of a tool's output, and of a whole summary, are too long to come whole. */
function isProse({ message: { speaker, kind } }: Passage): boolean {
  return speaker !== 'tool' && kind !== 'summary';
}

async function redactedText({ message: { text }, start, end }: Passage): Promise<string> {
  const from = Math.min(startOfKeyAround(text, start), Math.max(0, start - REDACTED_AROUND_CHARS));
  const before = text.slice(from, start);
  const after = text.slice(end, end + REDACTED_AROUND_CHARS);
  const [words, around] = [text.slice(start, end), before + text.slice(start, end) + after];
  const redacted = await redact(around);
  if (redacted === around) return words;
  // A secret across an end moves it a little, but any part of the redacted text is safe.
  return redacted.slice((await redact(before)).length, (await redact(before + words)).length);
}

/** The best passages that fit, each with its whole list, and a question with its answer. */
export async function hitsWithin(
  ranked: Passage[],
  terms: Term[],
  retiredLines: RetiredLine[],
  room: Room,
): Promise<Hit[]> {
  const shown: Passage[] = [];
  const hits: Hit[] = [];
  let free = room.maxChars;

  async function add(passage: Passage, isAnswer = false): Promise<boolean> {
    for (const one of isProse(passage) ? [withWholeLists(passage), passage] : [passage]) {
      if (one.end - one.start > free || shown.some((other) => isRepeat(one, other))) continue;
      const hit = { ...(await hitOf(one, retiredLines)), isAnswer };
      if (room.sizeOf(hit) > free) continue;
      free -= room.sizeOf(hit);
      shown.push(one);
      return hits.push(hit) > 0;
    }
    return false;
  }

  for (const passage of ranked) {
    if (hits.length > 0 && free < SHORTEST_HIT_CHARS) break;
    if (await add(passage)) {
      const answer = answerTo(shown.at(-1) ?? passage, terms);
      if (answer) await add(answer, true);
    } else if (hits.length === 0) {
      const hit = await hitOf(passage, retiredLines);
      return [{ ...hit, text: `${head(hit.text, Math.max(0, hit.text.length - (room.sizeOf(hit) - free) - 2))} …` }];
    }
  }
  return hits;
}

/** The message at a line, or the next one, between the starts of its neighbours. */
export function hitsAround(
  messages: Message[],
  line: number,
  retiredLines: RetiredLine[],
  maxChars = Infinity,
): Promise<Hit[]> {
  const inOrder = messages.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const first = inOrder.findIndex((message) => (message.line ?? 0) >= line);
  const isWanted = (message: Message): boolean => message.line === inOrder[first]?.line;
  const around = inOrder.slice(Math.max(0, first - NEIGHBOURS), inOrder.findLastIndex(isWanted) + 1 + NEIGHBOURS);
  const shownOf = (message: Message): Passage[] =>
    isWanted(message)
      ? [{ message, start: 0, end: head(message.text, maxChars).length }]
      : passagesOf(message).slice(0, 1);
  const toHit = async (one: Passage): Promise<Hit> => ({
    ...(await hitOf(one, retiredLines)),
    isNamed: isWanted(one.message),
  });
  return Promise.all(around.flatMap(shownOf).map(toHit));
}

/** It overlaps the other, or says the same, as a plan does that was written twice. */
function isRepeat(one: Passage, other: Passage): boolean {
  const overlaps = one.message === other.message && one.start < other.end && other.start < one.end;
  return overlaps || textOf(other).trim() === textOf(one).trim();
}

/** Of the reply to a question, the passage that has most of the terms. Whatever the user says asks for a reply. */
function answerTo(question: Passage, terms: Term[]): Passage | undefined {
  const { answer, speaker } = question.message;
  if (!answer || (speaker !== 'user' && !ASKS.test(textOf(question)))) return undefined;
  const held = (passage: Passage): number => terms.filter(({ isIn }) => isIn(textOf(passage))).length;
  return passagesOf(answer).reduce((best, passage) => (held(passage) > held(best) ? passage : best));
}

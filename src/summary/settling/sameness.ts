import { sharedBy, termsOf } from '../../words/terms';
import { findCue, has } from '../cues/match';

/** What an item says, as far as words can tell. */
export interface Claim {
  terms: Set<string>;
  /** The terms of what it turns down: `Mongo` in "Postgres, not Mongo". */
  against: Set<string>;
  /** The terms of what it asks for, without its reason. */
  inFavour: Set<string>;
  /** The terms of its code spans and proper names. */
  names: Set<string>;
  isNegative: boolean;
  /** It says that someone changed their mind. */
  isChange: boolean;
}

/** Only an item that a person wrote can be longer. */
const CLAIM_CHARS = 2_000;
const NAME = /`[^`]{1,80}`|(?<=[a-z,] )[A-Z]\w{2,40}/g;

export function claimOf(text: string): Claim {
  const plain = text.slice(0, CLAIM_CHARS).replaceAll('[REDACTED]', ' ');
  const terms = marksOf(plain);
  const change = findCue('changeOfMind', plain);
  // "On second thought" is no part of what is asked for.
  const { against, rest } = split(change?.index === 0 ? plain.slice(change[0].length) : plain);
  const reason = findCue('reason', rest);
  // Korean and Japanese give the reason first.
  const main = reason && /^[a-z]/.test(reason[0]) && reason.index > 0 ? rest.slice(0, reason.index) : rest;
  return {
    terms,
    against: marksOf(against),
    inFavour: main === plain ? terms : marksOf(main),
    names: termsOf(plain.match(NAME)?.join(' ') ?? ''),
    isNegative: has(main, 'negation'),
    isChange: change !== null,
  };
}

/** Terms are stems cut short, so anything with a digit is also kept whole: `v2` is not `v3`. */
function marksOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return new Set([...termsOf(text), ...words.filter((word) => /\d/.test(word))]);
}

function split(text: string): { against: string; rest: string } {
  const before = findCue('before', text);
  if (before) {
    const start = before.index + before[0].length;
    const length = text
      .slice(start)
      .search(/[,;:.(—](?:\s|$)|\s(?:to|with|for|because|since|and|a|por|para|porque|y)\s|$/i);
    return {
      against: text.slice(start, start + length),
      rest: text.slice(0, before.index) + text.slice(start + length),
    };
  }
  const after = findCue('after', text);
  if (!after) return { against: '', rest: text };
  const start = text
    .slice(0, after.index)
    .trimEnd()
    .search(/[^\s、]*$/);
  return {
    against: text.slice(start, after.index),
    rest: text.slice(0, start) + text.slice(after.index + after[0].length),
  };
}

/** One claim says nothing that the other does not, and at least half as much. One other word may be another decision. */
export function isSameClaim(a: Claim, b: Claim): boolean {
  const [fewer, more] = [Math.min(a.terms.size, b.terms.size), Math.max(a.terms.size, b.terms.size)];
  if (fewer === 0 || fewer * 2 < more || sharedBy(a.terms, b.terms) < fewer) return false;
  return a.isNegative === b.isNegative && !turnsDown(a, b) && !turnsDown(b, a);
}

/** Whether `later` turns down what `earlier` asked for. */
export function turnsDown(later: Claim, earlier: Claim): boolean {
  if (later.against.size === 0 || earlier.isNegative) return false;
  const dropped = new Set([...later.against].filter((term) => !later.inFavour.has(term)));
  return dropped.size > 0 && sharedBy(dropped, earlier.inFavour) === dropped.size;
}

/** Whether two items are near-duplicates. */
export function isSameItem(a: string, b: string): boolean {
  return a === b || isSameClaim(claimOf(a), claimOf(b));
}

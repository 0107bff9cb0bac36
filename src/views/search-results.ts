import { HEADINGS } from '../document/headings';
import { codeSpan, openingQuotation, type Line } from '../document/line';
import { currentLanguage, t } from '../l10n/t';
import type { Hit } from '../recall/hits';
import type { Term } from '../recall/query';
import { redact } from '../secrets/redact';
import { excerpt, oneLine } from '../text/excerpt';
import { sentencesOf } from '../words/sentences';
import { cautionsOf, speakerOf, timeOf } from './hits';

export const MOST_RESULTS = 20;
const LABEL_CHARS = 200;
/** A row shows about 80 characters, so a word that was searched for must begin within this many. */
const MOST_LEAD_CHARS = 45;
const LEAD_WORDS = 3;
const MARKS = /^(?:… |[-*+•>] |#{1,6} |\d{1,3}[.)] )+| …$/g;

/** A hit in a list of results. Both texts are plain. */
export function resultRow(hit: Hit, terms: Term[], place: string | undefined): { label: string; detail: string } {
  const { message } = hit;
  const facts = [
    ...cautionsOf(hit),
    speakerOf(message, t('You')),
    timeOf(message.time),
    place,
    message.call && callIn(hit),
  ];
  return {
    label: excerpt(fromFirstTerm(bestSentence(hit, terms), terms), LABEL_CHARS),
    detail: facts.filter(Boolean).join(' · '),
  };
}

/** A hit's words, without the signs that its message goes on. */
export function wordsOf({ text }: Hit): string {
  return text.replace(/^… | …$/gm, '');
}

/** What a hit says, as a first draft of a pin or a rule. */
export async function draftOf(hit: Hit, terms: Term[]): Promise<string> {
  const { kind, call, outcome, section } = hit.message;
  if (section) return ruleOf({ section, text: wordsOf(hit) });
  if (kind !== 'command' || call === undefined) return bestSentence(hit, terms);
  const command = codeSpan(oneLine(await redact(call.replace(/^\$ /, ''))));
  if (outcome === undefined) return command;
  return outcome === 'ok' ? t('This command works: {0}', command) : ruleOf({ section: 'doNotRepeat', text: command });
}

/** A summary's line, worded to stand without its heading. */
export function ruleOf({ section, text }: Pick<Line, 'section' | 'text'>): string {
  const quoted = openingQuotation(text);
  const words = quoted === undefined ? text : quoted + text.slice(quoted.length + 2);
  return section === 'doNotRepeat' ? `${HEADINGS[currentLanguage()].doNotRepeat}: ${words}` : words;
}

function bestSentence(hit: Hit, terms: Term[]): string {
  const held = (sentence: string): number => terms.filter(({ isIn }) => isIn(sentence)).length;
  const best = sentencesOf(hit.text).reduce((one, other) => (one === '' || held(other) > held(one) ? other : one), '');
  return oneLine(best.replace(MARKS, ''));
}

function fromFirstTerm(sentence: string, terms: Term[]): string {
  const words = sentence.split(/(?<=[ 、])/);
  const first = words.findIndex((word) => terms.some(({ isIn }) => isIn(word)));
  const isOutOfSight = first > LEAD_WORDS && words.slice(0, first).join('').length > MOST_LEAD_CHARS;
  return isOutOfSight ? `…${words.slice(first - LEAD_WORDS).join('')}` : sentence;
}

/** A call's passage opens with the call, redacted. */
function callIn({ text }: Hit): string {
  return excerpt(text.split('\n', 1)[0] ?? '', LABEL_CHARS);
}

import type { Cue, Cues } from './cues';
import { EN } from './en';
import { ES } from './es';
import { JA } from './ja';
import { KO } from './ko';
import { PT } from './pt';

/** To add a language, write its file and list it here. */
const SPACED: Cues[] = [EN, ES, PT];
const UNSPACED: Cues[] = [KO, JA];
const UNSPACED_SCRIPT = /[ぁ-ヿ一-鿿가-힣]/;
/** The letters from `à` to `ÿ`, without their accents. */
const PLAIN_LETTERS = 'aaaaaaæceeeeiiiiðnooooo÷øuuuuyþy';
/** Prose of this length always holds one of its language's commonest words. */
const PROSE_CHARS = 200;

/** Built on first use: most runs need few cues, and a hook may need none. */
class Pattern {
  private spaced: RegExp | undefined;
  private unspaced: RegExp | undefined;

  constructor(private readonly cue: Cue) {}

  find({ folded, isUnspaced }: Subject): RegExpExecArray | null {
    this.spaced ??= new RegExp(asWords(this.source(SPACED)));
    const match = this.spaced.exec(folded);
    if (match || !isUnspaced) return match;
    this.unspaced ??= new RegExp(this.source(UNSPACED));
    return this.unspaced.exec(folded);
  }

  private source(languages: Cues[]): string {
    return languages.flatMap((cues) => cues[this.cue].map(({ source }) => source)).join('|') || '(?!)';
  }
}

function asWords(source: string): string {
  const joiners = SPACED.flatMap(({ joiner }) => joiner.map((pattern) => pattern.source)).join('|');
  const clauseStart = `(?<=^|[\\n,;:(—–¡] ?|[.-] |\\b(?:${joiners}) )`;
  // A cue may open with a comma. Ruling out every other place first makes the search several times faster.
  return withoutAccents(`(?=[\\w,'])\\b(?:${source.replaceAll('»', clauseStart)})(?!(?<=[a-z])[a-z])`);
}

function withoutAccents(text: string): string {
  return text.replace(/[à-ÿ]/g, (letter) => PLAIN_LETTERS.charAt(letter.charCodeAt(0) - 0xe0));
}

interface Subject {
  text: string;
  folded: string;
  isUnspaced: boolean;
}

const patterns = new Map<Cue, Pattern>();
let last: Subject = { text: '', folded: '', isUnspaced: false };

export function findCue(cue: Cue, text: string): RegExpExecArray | null {
  // One sentence is asked about many cues in a row.
  if (last.text !== text) {
    const folded = withoutAccents(text.toLowerCase()).replaceAll('’', "'");
    last = { text, folded: folded.replace(/^[¡¿"“]/, ''), isUnspaced: UNSPACED_SCRIPT.test(text) };
  }
  let pattern = patterns.get(cue);
  if (!pattern) patterns.set(cue, (pattern = new Pattern(cue)));
  return pattern.find(last);
}

/** Whether a sentence holds any of the cues, in any language. */
export function has(sentence: string, ...cues: Cue[]): boolean {
  for (const cue of cues) if (findCue(cue, sentence)) return true;
  return false;
}

let common: RegExp | undefined;

/** The cheap test before all others: code, logs and prose in a language without cues are not searched. */
export function mayHoldCues(message: string): boolean {
  return message.length < PROSE_CHARS || hasKnownWords(message);
}

/** Whether a text shows that it is in a language that has cues. */
export function hasKnownWords(text: string): boolean {
  common ??= new RegExp(` (?:${SPACED.flatMap((cues) => cues.common.map(({ source }) => source)).join('|')}) `, 'i');
  return common.test(text) || UNSPACED_SCRIPT.test(text);
}

/** The sentence without the cue, if it opens with it. */
export function withoutOpening(cue: Cue, sentence: string): string {
  const match = /^[¡¿"“]/.test(sentence) ? null : findCue(cue, sentence);
  return match?.index === 0 ? sentence.slice(match[0].length).replace(/^[\s,.!:、。—–-]+/, '') : sentence;
}

import { lazy } from '../../text/lazy';
import { rememberLast } from '../../text/remember-last';
import type { Cue, Cues } from './cues';
import { EN } from './en';
import { ES } from './es';
import { folded } from './fold';
import { JA } from './ja';
import { KO } from './ko';
import { PT } from './pt';

/** To add a language, write its file and list it here. */
const SPACED: Cues[] = [EN, ES, PT];
const UNSPACED: Cues[] = [KO, JA];
const UNSPACED_SCRIPT = /[ぁ-ヿ一-鿿가-힣]/;
const OPENING_MARK = /^[¡¿"“]/;
/** Prose of this length always holds one of its language's commonest words. */
const PROSE_CHARS = 200;

/** Built on first use: most runs need few cues, and a hook may need none. */
class Pattern {
  private spaced: RegExp | undefined;
  private unspaced: RegExp | undefined;

  constructor(private readonly cues: Cue[]) {}

  find({ text, plain, isUnspaced }: Subject): RegExpExecArray | null {
    this.spaced ??= new RegExp(asWords(sourceOf(this.cues, SPACED)));
    const match = this.spaced.exec(plain);
    if (match || !isUnspaced) return match;
    this.unspaced ??= new RegExp(sourceOf(this.cues, UNSPACED));
    return this.unspaced.exec(text);
  }
}

function sourceOf(cues: Cue[], languages: Cues[]): string {
  const patterns = languages.flatMap((language) => cues.flatMap((cue) => language[cue]));
  return patterns.map(({ source }) => source).join('|') || '(?!)';
}

function asWords(source: string): string {
  const joiners = sourceOf(['joiner'], SPACED);
  const clauseStart = `(?<=^|[\\n,;:(—–¡] ?|[.-] |\\b(?:${joiners}) )`;
  // A cue may open with a comma. Ruling out every other place first makes the search several times faster.
  const words = `(?=[\\w,'])\\b(?:${source.replaceAll('»', clauseStart)})(?!(?<=[a-z])[a-z])`;
  return words.replace(/[^ -~]/g, folded);
}

interface Subject {
  text: string;
  plain: string;
  isUnspaced: boolean;
}

const patterns = new Map<Cue, Pattern>();

// One sentence is asked about many cues in a row.
const prepared = rememberLast((text): Subject => ({
  text,
  plain: folded(OPENING_MARK.test(text) ? text.slice(1) : text),
  isUnspaced: UNSPACED_SCRIPT.test(text),
}));

export function findCue(cue: Cue, text: string): RegExpExecArray | null {
  let pattern = patterns.get(cue);
  if (!pattern) patterns.set(cue, (pattern = new Pattern([cue])));
  return pattern.find(prepared(text));
}

/** Tests for several cues in one search, which pays where most texts hold none. */
export function sieveFor(cues: Cue[]): (text: string) => boolean {
  const pattern = new Pattern(cues);
  return (text) => pattern.find(prepared(text)) !== null;
}

/** Whether a sentence holds any of the cues, in any language. */
export function has(sentence: string, ...cues: Cue[]): boolean {
  for (const cue of cues) if (findCue(cue, sentence)) return true;
  return false;
}

const commonWord = lazy(() => new RegExp(` (?:${sourceOf(['common'], SPACED)}) `, 'i'));

/** The cheap test before all others: code, logs and prose in a language without cues are not searched. */
export function mayHoldCues(message: string): boolean {
  return message.length < PROSE_CHARS || hasKnownWords(message);
}

/** Whether a text shows that it is in a language that has cues. */
export function hasKnownWords(text: string): boolean {
  return commonWord().test(text) || UNSPACED_SCRIPT.test(text);
}

/** The sentence without the cue, if it opens with it. */
export function withoutOpening(cue: Cue, sentence: string): string {
  const match = OPENING_MARK.test(sentence) ? null : findCue(cue, sentence);
  return match?.index === 0 ? sentence.slice(match[0].length).replace(/^[\s,.!:、。—–-]+/, '') : sentence;
}

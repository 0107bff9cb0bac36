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

/** Built on first use: most runs need few cues, and a hook may need none. */
export class CueSet {
  private spaced: RegExp | undefined;
  private unspaced: RegExp | undefined;

  constructor(private readonly cues: Cue[]) {}

  /** `folded` comes from `fold`. */
  find(folded: string): RegExpExecArray | null {
    this.spaced ??= new RegExp(`(?:${this.source(SPACED, asWords)})(?!(?<=[a-z])[a-z])`);
    const match = this.spaced.exec(folded);
    if (match || !UNSPACED_SCRIPT.test(folded)) return match;
    this.unspaced ??= new RegExp(this.source(UNSPACED, (sources) => sources.join('|')));
    return this.unspaced.exec(folded);
  }

  private source(languages: Cues[], join: (sources: string[]) => string): string {
    const sources = languages.flatMap((cues) => this.cues.flatMap((cue) => cues[cue].map(({ source }) => source)));
    return sources.length === 0 ? '(?!)' : join(sources);
  }
}

function asWords(sources: string[]): string {
  const joiners = SPACED.flatMap(({ joiner }) => joiner.map(({ source }) => source)).join('|');
  const clauseStart = `(?<=^|[,;:(—–¡] ?|- |\\b(?:${joiners}) )`;
  return withoutAccents(`\\b(?:${sources.join('|')})`.replaceAll('»', clauseStart));
}

function withoutAccents(text: string): string {
  return text.replace(/[à-ÿ]/g, (letter) => letter.normalize('NFD').charAt(0));
}

/** A text as the patterns expect it. */
export function fold(text: string): string {
  return withoutAccents(text.toLowerCase()).replaceAll('’', "'");
}

const sets = new Map<Cue, CueSet>();
let last = { text: '', folded: '' };

export function findCue(cue: Cue, sentence: string): RegExpExecArray | null {
  // One sentence is asked about many cues in a row.
  if (last.text !== sentence) last = { text: sentence, folded: fold(sentence).replace(/^[¡¿"“]/, '') };
  let set = sets.get(cue);
  if (!set) sets.set(cue, (set = new CueSet([cue])));
  return set.find(last.folded);
}

/** The sentence without the cue, if it opens with it. */
export function withoutOpening(cue: Cue, sentence: string): string {
  const match = /^[¡¿"“]/.test(sentence) ? null : findCue(cue, sentence);
  return match?.index === 0 ? sentence.slice(match[0].length).replace(/^[\s,.!:、。—–-]+/, '') : sentence;
}

/** Whether a sentence holds any of the cues, in any language. */
export function has(sentence: string, ...cues: Cue[]): boolean {
  return cues.some((cue) => findCue(cue, sentence) !== null);
}

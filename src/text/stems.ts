import { lazy } from './lazy';
import { STOP_WORDS } from './stop-words';

/** Cutting words short joins `configure`, `config` and `configuración` with no need to know their language. */
const STEM_LETTERS = 6;
const PLURAL = /(?<=..[^su])s$/;
const ENDING = /(?<=...)(?:ing|ied|ed|ly|[aei]ndo|[ai]d[ao]|[aei]r|ie|[aeoy]|[ая]ми|[аеиоуыэюя]{1,2}[вмхть]{0,2})$/;
const DOUBLED = /(?<=..([a-z]))\1$/;
const KOREAN_VERB = /(?<=..)(?:[하해했할한함합되돼됐된될됩]|시[키켜]|입니|이[야에었]).*$/;
const KOREAN_PARTICLE = /(?<=.)들?(?:에서|에게|으로|부터|까지|처럼|보다|이랑|[을를은는에])[는도만의]?$/;
// Many nouns end in these syllables too, so two others must be left.
const KOREAN_SHORT_PARTICLE = /(?<=..)(?:들?[이가의로와과도만랑]|들)$/;

const stopWords = lazy(() => new Set(Object.values(STOP_WORDS).join(' ').split(/\s+/)));

function isStopWord(word: string): boolean {
  return stopWords().has(word);
}

/** The stems of a word in an alphabet: one for each part of an identifier such as `parseHTTPHeader`. */
export function alphabeticStems(word: string): string[] {
  const parts = word === word.toLowerCase() ? [word] : word.split(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/);
  const stems: string[] = [];
  for (const part of parts) {
    const plain = withoutAccents(part.toLowerCase());
    if (plain.length < 2 || isStopWord(plain)) continue;
    stems.push(plain.replace(PLURAL, '').replace(ENDING, '').replace(DOUBLED, '').slice(0, STEM_LETTERS));
  }
  return stems;
}

export function koreanStems(word: string): string[] {
  if (word.length < 2 || isStopWord(word)) return [];
  const noun = word.replace(KOREAN_VERB, '');
  const bare = noun.replace(KOREAN_PARTICLE, '');
  const stem = bare === noun ? noun.replace(KOREAN_SHORT_PARTICLE, '') : bare;
  return isStopWord(stem) ? [] : [stem.slice(0, STEM_LETTERS)];
}

export function katakanaStems(word: string): string[] {
  return word.length < 2 ? [] : [word.replace(/(?<=..)ー$/, '').slice(0, STEM_LETTERS)];
}

/** For scripts that leave no space between words: every pair of neighbouring characters. */
export function characterPairs(run: string): string[] {
  return Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2)).filter((pair) => !isStopWord(pair));
}

function withoutAccents(word: string): string {
  return /^\w*$/.test(word) ? word : word.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

import { stemmer as english } from '@orama/stemmers/english';
import { stemmer as russian } from '@orama/stemmers/russian';
import { stemmer as spanish } from '@orama/stemmers/spanish';
import { stopwords as eng } from '@orama/stopwords/english';
import { stopwords as por } from '@orama/stopwords/portuguese';
import { stopwords as spa } from '@orama/stopwords/spanish';
import { jpn, kor } from 'stopword';
import { lazy } from '../text/lazy';

/** Cutting stems short joins `configure`, `config` and `configuración` with no need to know their language. */
const STEM_LETTERS = 6;
// No library takes the endings off Korean words.
const KOREAN_VERB = /(?<=..)(?:[하해했할한함합되돼됐된될됩]|시[키켜]|입니|이[야에었]).*$/;
const KOREAN_PARTICLE = /(?<=.)들?(?:에서|에게|으로|부터|까지|처럼|보다|이랑|[을를은는에])[는도만의]?$/;
// Many nouns end in these syllables too, so two others must be left.
const KOREAN_SHORT_PARTICLE = /(?<=..)(?:들?[이가의로와과도만랑]|들)$/;

/** Words with which people ask and hedge in a chat. The libraries' lists are made from written prose, and lack them. */
const CHAT_WORDS = `actually already also always anything dont else even everything get go going got instead just like make
  maybe much need never now one please pls really something still thing use used using want way well yet
  debes favor haz hazlo necesito porfa puedes quiero
  agora ainda deve faca faz fazer gostaria pode pra precisa preciso quero sempre tudo vai
  이제 지금 다시 그냥 이거 그거 있는 있어 없는 없어 해줘 해주세요 주세요 하는 하고 해서 하면 하자 사용
  場合 必要 使用 今回`;

const stopWords = lazy(() => {
  // A text is cut into words at an apostrophe, so `isn't` is looked up as `isn`.
  const alphabetic = [...eng, ...spa, ...por].flatMap((word) => withoutAccents(word).split("'"));
  return new Set([...alphabetic, ...kor, ...jpn, ...CHAT_WORDS.split(/\s+/)]);
});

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
    stems.push(stemOf(plain).slice(0, STEM_LETTERS));
  }
  return stems;
}

/** A word's language is not known. The Spanish rules come second, and also fit most Portuguese endings. */
function stemOf(word: string): string {
  return /[а-я]/.test(word) ? russian(word) : spanish(english(word));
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

import { isRandom } from './judge';
import { labelsIn } from './labels';
import type { Range } from './values';

/** A PGP key with several subkeys is the longest secret. */
const LONGEST_KEY_CHARS = 30_000;
const KEY_BEGIN = '-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----';
const KEY_END = '-----END [A-Z ]{1,50}-----';
/** What may stand before a row of a key: its headers, a line number, a file's name, or the quotes of source code. */
const BEFORE_ROW = '(?:(?!-----)[^]){0,600}?';
/** A full row of a key, which a hash is not. */
const ROW = /(?![\da-f]{60})[A-Za-z\d+/]{60,}/g;
const KEY_IN_ROWS = new RegExp(
  `${KEY_BEGIN}(?:${BEFORE_ROW}${ROW.source}){1,1000}(?:${BEFORE_ROW}(?:${KEY_END}|$))?`,
  'g',
);

/** These are secrets wherever they stand. Where there is a group, what comes before it is context that stays. */
const SHAPES = [
  new RegExp(String.raw`${KEY_BEGIN}(?:[\w\s+/=:,\\]|-(?!-)){0,${LONGEST_KEY_CHARS}}(?:${KEY_END})?`, 'g'),
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g, // JWT
  /\b(?:AKIA|ASIA)[A-Z\d]{16,}/g, // AWS
  /(?:\b|(?<=\bbot))\d{8,10}:AA[\w-]{30,}/g, // Telegram
  /(?<![\w-])[MNO][A-Za-z\d]{23,27}\.[\w-]{6}\.[\w-]{27,}/g, // Discord
  /(?<![\w~.-])[\w~.-]{3}\dQ~[\w~.-]{30,}/g, // Microsoft Entra
  /^[\w.*-]{1,253}:(?:5432|\*):[\w*-]{1,63}:[\w*.@-]{1,63}:(\S+)$/gm, // a line of .pgpass
  /(?:hooks\.slack\.com\/[a-z]{1,12}|discord(?:app)?\.com\/api\/webhooks)\/(\w{6,30}\/[\w/-]{16,})/g,
];

/** How providers begin their keys. Most others put one of the words in `KEY_WORD` before theirs. */
const PREFIXES = String.raw`sk[-_] rk_(?:live|test)_ whsec_ gh[pousr]_ github_pat_ gl(?:pat|ptt|rt|dt|c|sa)[-_] xox[a-z][-.] xapp-
  AIza ya29\. GOCSPX- 1//0 npm_ pypi- hf_ gsk_ xai- pplx- r8_ nvapi- tvly- csk- fw_ fc- pcsk_ lsv2_ jina_ SG\. re_ xkeysib-
  shp(?:at|ca|pa|ss)_ sq0[a-z]{3}- do[opr]_v1_ dapi dckr_pat_ sbp_ nfp_ rnd_ napi_ fo1_ fm2_ hv[sbr]\. dp\.[a-z]{2}\. ntn_ figd_
  sntry[su]_ phx_ PMAK- ATATT ATBB NRAK- tskey- pul- sqp_ squ_ HRKU- APP_USR- EAA(?=\w{60}) AGE-SECRET-KEY- SK(?=[\da-f]{32})`;
const PREFIXED = new RegExp(String.raw`(?<![\w-])(?:${PREFIXES.split(/\s+/).join('|')})[\w+/=.-]{9,}[\w=-]`, 'g');
const KEY_WORD =
  /^(?:[a-z\d]{1,12}[-_]){0,2}(?:sk|key|api|pat|tok|token|secret|live|test|prod)[-_](?:[a-z\d]{1,8}[-_])?([A-Za-z\d]{20}.*)/;
const LONG_WORD = /(?<![\w./+=\\-])\w[\w+/-]{19,}={0,2}(?![\w+/-]|\.\w)/g;
const NEAR_CHARS = 60;
const HASH_OR_ID = /^(?:[\da-f]{40}|[\da-f]{64}|[\da-f-]{36}|[a-z]{2,8}_\w+)$/i;
const NAMED_AS_OTHER =
  /(?:commit|sha\d*|hash|digest|checksum|(?:\b|_)(?:uu|c)?id|session|branch|address)\W{0,4}(?:is\W{1,3})?$/i;
const OFTEN_NO_LABEL = /(?:auth|pass|pin|sig|cookie|tokens)$/i;

/** The secrets that look like one by themselves. */
export function* byShape(text: string): Generator<Range> {
  for (const shape of SHAPES)
    for (const { 0: found, 1: secret = found, index } of text.matchAll(shape))
      yield [index + found.length - secret.length, index + found.length];
  for (const { 0: key, index } of text.matchAll(KEY_IN_ROWS))
    if (key.match(ROW)?.some(isRandom)) yield [index, index + key.length];
  for (const { 0: key, index } of text.matchAll(PREFIXED)) if (hasKeyBody(key)) yield [index, index + key.length];
  for (const { 0: word, index } of text.matchAll(LONG_WORD)) {
    const end = index + word.length;
    const isKey = isRandom(KEY_WORD.exec(word)?.[1] ?? '') || (isRandom(word) && isSpokenOfAsKey(text, index, end));
    if (isKey) yield [index, end];
  }
}

/** Tells a key from a name that begins like one, such as `npm_config_cache` or `sk-ant-your-key`. */
export function hasKeyBody(key: string): boolean {
  const isFileName = /\.[a-z]{2,4}$/.test(key);
  const isNoWord = (run: string): boolean => isRandom(run) || run.length >= (/\d/.test(run) ? 10 : 24);
  return !isFileName && (isRandom(key) || key.split(/[\W_]/).some(isNoWord));
}

/** Whether a label is close by in the same sentence, in whatever wording. */
function isSpokenOfAsKey(text: string, start: number, end: number): boolean {
  const sentences = (from: number, to: number): string[] => text.slice(Math.max(0, from), to).split(/[.!?] |[\n。]/);
  const before = sentences(start - NEAR_CHARS, start).at(-1) ?? '';
  const after = sentences(end, end + NEAR_CHARS / 2)[0] ?? '';
  const isIntroduced = / [\p{L}]+[:：] ?`?$/u.test(before);
  if (NAMED_AS_OTHER.test(before) || (HASH_OR_ID.test(text.slice(start, end)) && !isIntroduced)) return false;
  return labelsIn(`${before} ${after}`).some(({ name }) => !OFTEN_NO_LABEL.test(name));
}

/** Only a key's first line shows what it is. This finds the last such line before `at`, or else gives `at`. */
export function startOfKeyAround(text: string, at: number): number {
  const from = Math.max(0, at - LONGEST_KEY_CHARS);
  const found = text.slice(from, at).lastIndexOf('-----BEGIN ');
  return found === -1 ? at : from + found;
}

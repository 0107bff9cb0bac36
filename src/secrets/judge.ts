import { stopwords as english } from '@orama/stopwords/english';
import { stopwords as portuguese } from '@orama/stopwords/portuguese';
import { stopwords as spanish } from '@orama/stopwords/spanish';
import { isLabel, wordsOf } from './labels';

/** How much a value looks like a secret, from least to most. The stronger its label, the less a value has to show. */
const LOOKS = [
  'none', // ${DB_PASSWORD}, <your key>, ./key.pem, required
  'words', // created_at, or a passphrase
  'word', // swordfish
  'number', // 123456
  'mixed', // hunter22
  'random', // what a machine made
] as const;
export type Look = (typeof LOOKS)[number];

/** What stands for a secret, or says where it is. A closing bracket may have been taken for punctuation. */
const STAND_INS = [
  /(?:\$[{(]|[{#%]\{) ?[\w.]+(?:$|[\s:|})[-])/, // ${NAME}, $(command), {{ name }}
  /^\\?\$(?:[A-Z_][A-Z\d_]*|[a-z][a-zA-Z_]*\d?)(?:[.:>/-][\w.:>/-]*)?$|^%\w+%$|^!(?:Ref|Sub)$/, // $NAME, %NAME%
  /^%?[<[{(]+[\p{L} ._/'"-]*\d?(?:$|[>[\]}),:=])|\{[a-z_.]+\}/iu, // <your key>, {name}
  /\[(?:a-z|A-Z|0-9)/, // a pattern
  /REDACTED|\*{3}|xxxx|XXXX|\.{3}|[…•]/,
  /^[a-z_$][\w$]*(?:(?:[.:?]{1,2}[a-z_]\w*)+[([]|[([](?:$|[)\]]))/i, // form.get(name), read()
  /^[a-z_]{3,}(?:<[\w, ]*>?)?[([](?:[a-z_.]*|\d{1,3})(?:$|[,)\]+])|^!+(?:\(|[a-z]+\.)/i, // hash(input), list[0], !given
  /^(?:[a-z][\w+]*:\/\/|arn:|\/[a-z.]{3,}(?:[/_-]|$)|\/Users\/|\.+\/|~\/|[A-Z]:\\)/, // an address or a path
  /^[\w/.-]+\.[a-z]{2,4}(?::\d+)*$/, // a file
];
const MEMBER = /^@?[a-z_]+(?:(?:[?!]?\.|::|->)[a-z_]\w*)+!?$/i;

const STANDARD =
  'base|sha|utf|aes|rsa|md|argon|pbkdf|oauth|[ehpr]s|ed|x|secp|bip|pkcs|erc|rfc|iso|tls|u?int|float|bytes|[iuv]';
const SIZE = '[1-8]|16|20|32|39|58|64|128|192|256|384|509|512|721|2048|4096|25519';
const UNIT =
  '(?:bit|byte|char|character|digit|second|minute|hour|day|week|month|year|word)s?|min|ms|[dhkms]|st|nd|rd|th';
const OTHER_TERM = '0x[\\da-f]{1,4}|2fa|i18n|k8s|e2e|s3|ec2|auth0|web3|1password';
/** Words with a digit in them that are said of secrets: `base64`, `SHA-256`, `32-byte`. */
const TERM = new RegExp(
  `(?<![a-z\\d])(?:(?:${STANDARD})-?(?:${SIZE})(?:id|k1|url|array)?|[\\d.+-]+(?:${UNIT})|${OTHER_TERM})(?![a-z\\d])`,
  'gi',
);
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));
const STOP_WORDS = new Set([...english, ...spanish, ...portuguese]);
const PLACEHOLDER_WORDS = setOf(
  'your here placeholder example changeme replace insert enter todo tu aquí aqui ejemplo seu sua exemplo',
);
/** Types, keywords, and what people say of a secret. */
const PLAIN_WORDS = setOf(`string text bytes number boolean bool object optional varchar char buffer data value input
  args config true false null none undefined await yield async function const empty blank unset default unknown invalid valid wrong weak
  strong short long plain plaintext hidden mandatory sensitive secure present error field flag option argument prompt
  hash bcrypt scrypt random done works reset read write include omit inherit bearer basic user username email name
  vacía vacío nula incorrecta correcta inválida válida obligatoria obligatorio opcional texto campo
  vazia vazio incorreta correta obrigatória obrigatório fraca forte`);
const PARTICIPLE = /.{3}(?:ed|ing|[ai]d[ao])$/;

export function looksAtLeast(value: string, least: Look): boolean {
  return LOOKS.indexOf(lookOf(value)) >= LOOKS.indexOf(least);
}

function lookOf(value: string): Look {
  if (value.length < 4 || STAND_INS.some((form) => form.test(value))) return 'none';
  if (/\s/.test(value)) return isSentence(value) ? 'none' : 'words';
  if (isRandom(value)) return 'random';
  if (/^\d+$/.test(value)) return 'number';

  const rest = value.replace(TERM, '').replace(/[!?]+$/, '');
  const words = wordsOf(rest);
  const isPlaceholder = words.some((word) => PLACEHOLDER_WORDS.has(word));
  if (isPlaceholder || MEMBER.test(value) || !/\p{Script=Latin}/u.test(rest)) return 'none';
  const isPassphrase = /^[a-z]{3,}(?:-[a-z]{3,}){3,}$/.test(rest) && !words.some((word) => STOP_WORDS.has(word));
  if (isPassphrase || /[\d!@#$%^&*+]/.test(rest)) return 'mixed';

  const isVariableName = /^[A-Z]+(?:_[A-Z]+)+$/.test(rest);
  const isPlain = words.every((word) => isPlainWord(word) || PARTICIPLE.test(word));
  if (isVariableName || isPlain) return 'none';
  return words.length === 1 ? 'word' : 'words';
}

const isPlainWord = (word: string): boolean => STOP_WORDS.has(word) || PLAIN_WORDS.has(word) || isLabel(word);

/** A message or a caption, such as "Enter your password", rather than a passphrase. */
function isSentence(value: string): boolean {
  return /[^\s\p{Script=Latin}\p{Script=Common}]|^\P{L}*$/u.test(value) || wordsOf(value).some(isPlainWord);
}

/** Whether it is jumbled the way that generated text is. Dates and numbered names are not. */
export function isRandom(value: string): boolean {
  if (value.length < 12) return false;
  const runs = value.match(/[a-z\d!@#$%^&*]+/gi) ?? [];
  // "getUser2" is one run of three pieces.
  const pieces = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[\d!@#$%^&*]+/g) ?? [];
  const noWords = pieces.filter((piece) => piece.length < 3 || !/[aeiouy]/i.test(piece) || /[^aeiouy]{5}/i.test(piece));
  const [length, switches] = [runs.join('').length, pieces.length - runs.length];
  const isChoppy = switches >= 6 && length / pieces.length < 3.4;
  const isJumbled = switches >= 3 || noWords.some((piece) => /[a-z]{12}/i.test(piece));
  return UUID.test(value) || isChoppy || (isJumbled && noWords.join('').length >= 0.4 * length);
}

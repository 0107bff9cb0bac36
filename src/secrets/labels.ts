/** What a name says of its value, from "people choose it, so it can be any word" to "it is often no secret". */
export type Kind = 'password' | 'pass' | 'token' | 'key';

/** Each is tried on a name's words, in lower case with spaces between. The first that matches counts. */
const KINDS: [Kind | undefined, RegExp][] = [
  [undefined, /(?:public|publishable|sort|primary|foreign|partition|cache|idempotency|object|host|site) ?key/],
  [undefined, /(?:page|next|continuation|cancellation|design) ?token|(?:clave|chave) (?:p[uú]blica|prim[aá]ria)/],
  [undefined, /공개 ?키|公開鍵|oldpwd/],
  [
    'password',
    /pass ?(?:word|wd|phrase|code)|\b(?:db|pg|smtp|mail|admin|root|user|sql|mysql|redis|ftp|ssh|store|key|require) ?(?:pass|pwd?)\b/,
  ],
  [
    'password',
    /\bpwd|contrase[nñ]a|\bsenha|palavra passe|(?:clave|chave) secreta|secret(?: key(?: base)?|o)?\b|\bsegredo/,
  ],
  [
    'password',
    /비밀 ?번호|비번|패스워드|암호(?!화)|시크릿(?: ?키)?|パスワード|パスフレーズ|パスコード|暗証番号|シークレット(?:キー)?/,
  ],
  [
    'token',
    /token|(?:api|access|private|auth|account|app|master|license|encryption|signing) ?key|(?:clave|llave|chave) (?:api|privada)/,
  ],
  [
    'token',
    /credentials?|\bcreds|credenciales|credenciais|authorization|\bbearer|mnemonic|\b(?:gh|github|gitlab|azure|devops) pat\b|\bsecrets\b/,
  ],
  ['token', /토큰|(?:api|액세스|비밀|인증|개인) ?키|トークン|(?:api|アクセス|認証) ?キー|秘密鍵/],
  ['pass', /\b(?:pass|pw|pin|psk|clave)\b/],
  ['key', /\b(?:key|auth|salt|cookie|sig|pat|llave|chave)\b|(?<![가-힣])키(?![워보])|(?<![ァ-ヶー])キー(?![ァ-ヶ])|鍵/],
];
const ANY_KIND = new RegExp(KINDS.map(([, label]) => label.source).join('|'));

/** `PASSWORD_FILE` is about a password, and holds none. */
const ABOUT = /\b(?:ids?|name|file|path|dir|url|uri|type|count|length|hash|header|ref|arn|version|stdin|label|error)$/;
/** `PASSWORD_PROD` is as much a password as `PASSWORD`. */
const VARIANT =
  /^(?: (?:prod(?:uction)?|staging|dev|test|local|live|old|new|value|confirm(?:ation)?|admin|root|db|bd|banco|\d+))*$/;

export function wordsOf(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|[\p{Lo}\p{Lm}]+|\d+/gu) ?? []).map((word) => word.toLowerCase());
}

/** Whether a word is a label and nothing more. */
export const isLabel = (word: string): boolean => ANY_KIND.exec(word)?.[0] === word;

/** Whether a sentence has a label anywhere. These short ones mostly mean something else there. */
export function mentionsSecret(sentence: string): boolean {
  const words = sentence.match(/(?:public |공개 )?(?:[\wñ-]+|[가-힣]+|[ァ-ヶー]+|\p{Script=Han}+)/giu) ?? [];
  return words.some((word) => !/(?:auth|pass|pin|sig|cookie)$/i.test(word) && kindOf(word) !== undefined);
}

/** The kind of secret that a name stands for, such as `dbPassword`, `API key` or `비밀번호`. */
export function kindOf(name: string): Kind | undefined {
  const words = wordsOf(name).join(' ');
  for (const [kind, label] of KINDS) {
    const found = label.exec(words);
    if (!found) continue;
    const after = words.slice(found.index + found[0].length);
    if (!kind || ABOUT.test(after)) return undefined;
    if (VARIANT.test(after)) return kind;
    return kind === 'password' && after.startsWith(' ') ? 'token' : 'key';
  }
  return undefined;
}

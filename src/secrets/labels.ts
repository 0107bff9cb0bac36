/** What a label says of its value: from "a person chose it, so it can be any word" to "it is often no secret". */
export type Kind = 'password' | 'pass' | 'token' | 'key';

/** In any letter case. A space also stands for `_`, `-` or nothing. Those under `none` only contain a label. */
const LABELS: Record<Kind | 'none', string> = {
  password: `password, passwd, pwd, passphrase, passcode, secret, secret key, secret key base,
    db pass, db pw, admin pass, root pass, smtp pass, mail pass, redis pass, ssh pass, store pass, key pass, require pass,
    contraseña, contrasena, secreto, clave secreta, senha, palavra passe, segredo, chave secreta,
    비밀 번호, 비번, 패스워드, 암호, 시크릿, 시크릿 키, パスワード, パスフレーズ, パスコード, 暗証番号, 合言葉, シークレット, シークレットキー`,
  pass: 'pass, pw, pin, psk, clave',
  token: `token, api key, access key, private key, auth key, account key, app key, master key, license key,
    encryption key, signing key, secrets, credential, credentials, creds, authorization, bearer, gh pat, github pat,
    clave api, clave de api, clave privada, credenciales, chave api, chave de api, chave privada, credenciais,
    토큰, api 키, 액세스 키, 비밀 키, 인증 키, 개인 키, トークン, api キー, アクセスキー, 認証キー, 秘密鍵`,
  key: 'key, auth, salt, cookie, sig, amz signature, pat, llave, chave, 키, キー, 鍵',
  none: `public key, publishable key, sort key, primary key, foreign key, partition key, cache key, idempotency key,
    object key, host key, page token, next token, continuation token, tests pass, checks pass, first pass, second pass,
    clave pública, clave primaria, chave pública, chave primária,
    공개 키, 암호화, 쿠키, 패키지, 키워드, 키보드, 아키텍처, 스키마, 公開鍵, クッキー, キーワード, キーボード, スキーマ`,
};
/** These end no other word, so they count in `PGPASSWORD` and `authtoken` too. */
const UNMISTAKABLE = /^(?:passw|secret|token)/i;
/** `PASSWORD_FILE` is about a password, and holds none. */
const ABOUT = /^(?:ids?|name|file|path|dir|url|uri|type|count|length|hash|header|ref|arn|version|stdin|label|error)$/;
/** `PASSWORD_PROD` is as much a password as `PASSWORD`. */
const VARIANT =
  /^(?:prod|production|staging|dev|test|local|live|old|new|value|confirmation|admin|root|db|bd|banco|\d+)$/;
const MOST_NAME_CHARS = 40;

const ENTRIES = Object.entries(LABELS).flatMap(([kind, list]) =>
  list.split(/,\s+/).map((label) => ({ label, kind: kind as Kind | 'none' })),
);
const spelling = (label: string): string => label.toLowerCase().replace(/[ _-]/g, '');
const KINDS = new Map(ENTRIES.map(({ label, kind }) => [spelling(label), kind]));
const LONGEST_FIRST = ENTRIES.map(({ label }) => label.replaceAll(' ', '[ _-]?')).sort((a, b) => b.length - a.length);
const ANY_LABEL = new RegExp(LONGEST_FIRST.join('|'), 'gi');

export interface Label {
  kind: Kind;
  /** The whole name that it is part of, such as `DB_PASSWORD_2` or `--api-key`. */
  name: string;
  /** Where that name ends. */
  end: number;
}

/** Every name for a secret in the text. */
export function labelsIn(text: string): Label[] {
  const labels: Label[] = [];
  ANY_LABEL.lastIndex = 0;
  for (let found; (found = ANY_LABEL.exec(text));) {
    const [label, start, end] = [found[0], found.index, ANY_LABEL.lastIndex];
    const before = /(?<![\w-])[\w-]*$/.exec(text.slice(Math.max(0, start - MOST_NAME_CHARS), start))?.[0] ?? '';
    const after = /^[\w-]*/.exec(text.slice(end, end + MOST_NAME_CHARS))?.[0] ?? '';
    const startsWord = UNMISTAKABLE.test(label) || isWordBreak(before, label);
    const endsWord = isWordBreak(label, after) || /^s$/i.test(after);
    if (!startsWord || !endsWord) {
      // "db pass" is no label in "db password", but a later start is.
      ANY_LABEL.lastIndex = start + 1;
      continue;
    }
    const kind = kindOf(label, wordsOf(after));
    const isTestVerdict = label === 'PASS' && before === '' && text[end] !== '=';
    if (kind && !isTestVerdict) labels.push({ kind, name: before + label + after, end: end + after.length });
  }
  return labels;
}

function isWordBreak(left: string, right: string): boolean {
  return !/^(?:[A-Za-z][a-z]|[A-Z][A-Z])$/.test(left.slice(-1) + right.slice(0, 1)) || /^[A-Z][a-z]/.test(right);
}

/** Other words after a label make it less certain. */
function kindOf(label: string, wordsAfter: string[]): Kind | undefined {
  const kind = KINDS.get(spelling(label));
  if (kind === 'none' || ABOUT.test(wordsAfter.at(-1) ?? '')) return undefined;
  if (wordsAfter.every((word) => VARIANT.test(word))) return kind;
  return kind === 'password' ? 'token' : 'key';
}

export const isLabel = (word: string): boolean => KINDS.has(word);

export function wordsOf(name: string): string[] {
  return (name.match(/[A-ZÀ-Þ]+(?![a-zß-ÿ])|[A-ZÀ-Þ]?[a-zß-ÿ]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}

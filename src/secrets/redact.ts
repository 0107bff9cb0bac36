import { setTimeout as sleep } from 'node:timers/promises';
import { lazy } from '../text/lazy';

const MASK = '[REDACTED]';
const SECRET_NAME = String.raw`(?:pass(?:word|wd|phrase)|_pass|_pwd|secret|token|(?:api|access|private|secret)[_-]?key|credentials?)`;

/** Secrets that secretlint's preset misses. The first group, where there is one, is context that stays. */
const PATTERNS = [
  /()-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?:[\w\s+/=:,\\]|-(?!-)){0,8000}(?:-----END [A-Z ]{1,50}-----)?/g,
  /()(?<![\w-])eyJ[\w-]{8,4000}\.[\w-]{8,4000}\.[\w-]*/g,
  /()(?<![\w-])(?:sk-(?:ant|proj|live|svcacct)-|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|GOCSPX-|xox[abeprs]-)[\w-]{10,}/g,
  /()\b(?:sk-[A-Za-z0-9]{20,}|AIza[\w-]{30,}|ya29\.[\w-]{20,}|(?:AKIA|ASIA)[A-Z0-9]{16}|(?:npm|hf)_[A-Za-z0-9]{30,})/g,
  /(\b(?:[Bb]earer|[Aa]uthorization: {0,3}(?:Basic|token)) {1,3})(?=[\w.~+/=-]{0,200}[\d_.=-][\w.~+/=-]|[a-z]{0,50}[A-Z]{1,50}[a-z])[\w.~+/=-]{8,}/g,
  /(:\/\/[^\s:/@]{0,100}:)[^\s/]{1,200}(?=@[\w[])/g,
  /((?:\bcurl\b[^\n]{0,300}? (?:-u|--user) ["']?[\w.@-]{1,100}:|\bmysql\w{0,8} [^\n]{0,200}?(?<= )-p))[^\s"'`$]{3,}/g,
  // NAME=value and "name": "value". A value that is a variable, a call or a type is no secret.
  /(\b[A-Z0-9_]{0,60}(?:PASSWORD|PASSWD|_PASS|_PWD|SECRET)(?:=| = (?![\w.]{1,60}[([]|\w{1,30}\.\w)))(?![$<{[(])[^\s"'`]{3,}/g,
  /((?<![\w.(]|, )[\w.]{0,40}password=)(?![$<{[(])[^\s"'`&;(),]{3,}(?![^\s"'`&;])/gi,
  /(\b[A-Z0-9_]{1,60}_KEY {0,2}[:=] {0,2}["'])(?=[^\s"']{0,80}\d)(?![$<{[])[^\s"']{16,}/g,
  /(\b[A-Z0-9_]{0,60}(?:PASSWORD|PASSWD|_PASS|_PWD|SECRET|TOKEN|_KEY|APIKEY)(?:=|: ))(?![$<{[(]|\d{1,6}\b)[^\s"'`,;()]{4,}(?![^\s"'`,;)])/g,
  new RegExp(String.raw`(${SECRET_NAME}["']? {0,2}[:=] {0,2}["'])(?![$<{[])[^"'\n]{4,200}(?=["'])`, 'gi'),
  new RegExp(
    String.raw`(${SECRET_NAME}(?: {0,2}[:=] {0,2}| is )\x60?|--(?:password|token|api-key)[ =])(?=[^\s"'\x60,;&()]{0,80}\d)(?![$<{[])[^\s"'\x60,;&()]{5,}[^\s"'\x60,;&().]`,
    'gi',
  ),
];

/** Loading it and compiling its rules each take a while, so other work gets a turn around both. */
const secretlint = lazy(async () => {
  const loaded = await sleep(0).then(() => import('./secretlint'));
  await sleep(0).then(() => loaded.findKnownSecrets('word'));
  return sleep(0, loaded);
});

/** The text with every key, token and password that we can recognise replaced by `[REDACTED]`. */
export async function redact(text: string): Promise<string> {
  const { findKnownSecrets } = await secretlint();
  // Our patterns go first: secretlint's range for a named AWS key ends in the middle of the key.
  const source = maskPatterns(text);
  let rest = 0;
  let masked = '';
  for (const [start, end] of await findKnownSecrets(source)) {
    if (start >= rest) masked += source.slice(rest, start) + MASK;
    rest = Math.max(rest, end);
  }
  return masked + source.slice(rest);
}

/** The quick half of `redact`, for an excerpt that is only shown. */
export function maskPatterns(text: string): string {
  return PATTERNS.reduce((result, pattern) => result.replace(pattern, `$1${MASK}`), text);
}

/** Redacts many one-line texts in a single pass, and gives back a function from each to its redacted form. */
export async function redactorFor(lines: string[]): Promise<(line: string) => string> {
  if (lines.length === 0) return () => MASK;
  const separator = '\n\0\n';
  const together = (await redact(lines.join(separator))).split(separator);
  // A match that ran across a separator has swallowed it.
  const redacted = together.length === lines.length ? together : await Promise.all(lines.map(redact));
  const byLine = new Map(lines.map((line, index) => [line, redacted[index]]));
  return (line) => byLine.get(line) ?? MASK;
}

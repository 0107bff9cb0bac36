import { looksAtLeast, type Look } from './judge';
import { valueAt, type Range } from './values';

/** An option of these programs, before the command ends. In a sentence about one, no option follows it so soon. */
const option = (programs: string, flag: string): RegExp =>
  new RegExp(String.raw`\b(?:${programs})(?=(?: \S{1,200})? -)[^\n|;&]{0,200}? ${flag}`, 'g');
const USER = String.raw`["']?[\w.@\\-]{0,100}`;
const READS_PASSWORD = String.raw`sudo -S|(?:sudo )?chpasswd|[^\n|]{0,200}--(?:password-stdin|with-token)`;

/** What comes right before a password that has no label. */
const LEADS = [
  option(String.raw`mysql\w{0,8}|mariadb[\w-]{0,8}|7za?`, '-p'),
  option(String.raw`sshpass(?= -p)|mongo\w{0,8}|(?:docker|podman|az|oc|cf|helm registry) login|twine upload`, '-p ?'),
  option(String.raw`sqlcmd|bcp|(?:un)?zip|mosquitto_[ps]ub|ipmitool`, '-P ?'),
  option('redis-cli|valkey-cli', '-a '),
  option(String.raw`ldap[a-z]{3,6}|security add-[a-z-]{1,20}`, '-w '),
  option('curl|https?', `(?:-[uUa] ?|--(?:proxy-)?user[ =])${USER}:`),
  option('smbclient|rpcclient', `-U ?${USER}%`),
  option('openssl', '(?:-k |-pass(?:in|out)? pass:)'),
  option('gh secret set', '(?:-b|--body) '),
  /\bConvertTo-SecureString (?:-String )?(?=["'])/gi,
  /\bnet user [\w.-]{1,60} (?!\/)/gi,
  /\bhtpasswd -\w{0,4}b\w{0,4} (?:\S{0,100}[./]\S{1,100} )?[\w-]{1,100} /g,
  new RegExp(String.raw`\b(?:echo|printf) (?:-n )?(?:["']?\w{1,40}:)?(?=\S{1,200} ?\| ?(?:${READS_PASSWORD}))`, 'g'),
  /\bidentified (?:with \w{1,40} )?by (?=')/gi, // SQL
  /\b(?:with|login|encrypted|(?:user|role) \S{1,60}) password (?=')/gi, // SQL
  /(?:\bauth ?= ?|BasicAuth)\(["'][^"'\n]{1,100}["'], ?(?=["'])/g, // auth=("user", "x")
  /\bauthorization\\?["']?[:=,] {0,3}\\?["']?basic /gi,
];

/** A value, and the words after it that call it a password. */
const calledPassword = (words: string): RegExp =>
  new RegExp(String.raw`(?<![!#-&(-_a-~])([!#-&(-_a-~]{4,200})["'\x60」]? ?(?:${words})`, 'dg');
const AS_THE = ' (?:as|is|como|es|é) (?:(?:the|my|our|an?|la|mi|minha) )?(?:[A-Za-z]{1,12} )?';
const PHRASE_ENDS = String.raw`(?= ?[.,;)\n]| (?:for|to|and|de|d[ao]|para|y|e) |$)`;

const QUOTE = String.raw`["'\x60]?`;
/** Korean and Japanese go on after a value without a space. */
const SPACE_OR_CJK = String.raw`\s\u3000-\ud7a3`;
const VALUE_ENDS = String.raw`(?=${QUOTE}[.,;:?)]{0,3}(?:$|</|[${SPACE_OR_CJK}])|["'\x60][,;)}\]])`;
/** "Sign in with Google" and "with email" name a way of signing in. */
const NO_USER = String.raw`(?:google|microsoft|apple|github|facebook|okta|azure|sso|email|username)(?![\w.@+-])`;
/** `admin / x` or `admin:x`, which is a user and a password only right beside words for signing in. */
const NAME_AND_PASSWORD =
  String.raw`(?<![\w.@+/-])${QUOTE}(?!${NO_USER})\w[\w.@+-]{0,60}${QUOTE}(?::| ?/ ?)${QUOTE}` +
  String.raw`(?!["'\x60])([^/${SPACE_OR_CJK}]{4,200}?)${VALUE_ENDS}${QUOTE}`;
const SIGN_IN = String.raw`\b(?:(?:log(?:ged)?|sign(?:ed)?)[ -]?(?:in|on)|inici\S{1,4} sesión|entr(?:a|ar|e))`;
const TO_PLACE = String.raw`(?:(?: ?to| at| on| en| em| n[oa])(?: \S{1,60}){1,3}?)?`;
const WITH = String.raw`${TO_PLACE} (?:with|as|using|con|como?) (?:(?:user|usu[aá]rio|credentials) )?`;

/** Where the first group is a secret, if it looks the part. */
const PLACES: [Look, RegExp][] = [
  ['words', /:\/\/[^\s:/]{0,100}:([^\s/"'`]{1,200})@(?=[\w[$<{])/dg], // ://user:x@host
  ['random', /:\/\/[\w.-]{1,100}:(?!\d+\/)([\w/+=]{1,200})@\w/dg], // the same, with a slash in it
  ['random', /:\/\/([\w.-]{20,200})(?::|:x-oauth-basic)?@/dg], // ://x@host
  ['words', /\w:([^\s:]{1,200})@(?:tcp|unix)\(/dg], // user:x@tcp(host)
  ['mixed', /\b(?:bearer|authorization: token) {1,3}([\w.~+/=-]{7,}[\w=])/dgi],
  ['random', /\b(?:basic |(?:session|sess|s)_?(?:id)?=(?![\da-f]{8}-))([\w.%+/=-]{16,})/dgi], // session=x
  ['mixed', /\blogin(?: is|:) [\w.@-]{1,60}(?::| ?\/ ?)([^\s/]{4,200}[^\s/.,;])(?![\w/])/dgi], // login: user/x
  ['mixed', new RegExp(`(?:${SIGN_IN}${WITH}|(?:로그인|ログイン)[은はに:：] ?)${NAME_AND_PASSWORD}`, 'dgi')],
  ['mixed', new RegExp(`${NAME_AND_PASSWORD} ?(?:으?로 로그인|でログイン)`, 'dgi')],
  // A shell variable of any name, if its value has letters of both cases, as a hash has not.
  ['random', /\b[A-Z_]{1,40}(?<!ID|HASH|ADDRESS|KEY)=["']?(?![\dA-Z]+\b|[\da-z]+\b)([^\W_]{20,100})(?![\w+/=.-])/dg],
  ['mixed', calledPassword(`${AS_THE}(?:password|contraseña|senha)${PHRASE_ENDS}`)],
  ['mixed', calledPassword('[을를] ?(?:비밀번호|비번|패스워드)로|[이가] ?(?:비밀번호|비번)[입야예]')],
  ['mixed', calledPassword('をパスワード(?:に|として)|がパスワード(?:です|だ)')],
];

/** The secrets that their place gives away: in a command, an address or a header. */
export function* byPlace(text: string): Generator<Range> {
  for (const lead of LEADS) {
    let hiddenTo = 0;
    for (const { 0: found, index } of text.matchAll(lead)) {
      const value = index >= hiddenTo && valueAt(text, index + found.length);
      if (!value || value.text.startsWith('-') || !looksAtLeast(value.text, 'words')) continue;
      const range = value.range();
      hiddenTo = range[1];
      yield range;
    }
  }
  for (const [least, place] of PLACES)
    for (const { 1: value = '', indices } of text.matchAll(place))
      if (indices?.[1] && looksAtLeast(value, least)) yield indices[1];
}

import { looksAtLeast, type Look } from './judge';
import { kindOf, type Kind } from './labels';
import { valueAt, type Range, type Value } from './values';

/** How firmly the text ties a value to its label. */
type Tie = 'assigned' | 'quoted' | 'listed' | 'said' | 'beside';

// prettier-ignore
const LEAST_LOOK: Record<Kind, Record<Tie, Look>> = {
  //          NAME=x              name: "x"          name: x            name is x        name x
  password: { assigned: 'words',  quoted: 'words',   listed: 'word',    said: 'number',  beside: 'mixed' },
  pass:     { assigned: 'word',   quoted: 'word',    listed: 'number',  said: 'number',  beside: 'random' },
  token:    { assigned: 'word',   quoted: 'mixed',   listed: 'mixed',   said: 'mixed',   beside: 'random' },
  key:      { assigned: 'random', quoted: 'random',  listed: 'random',  said: 'random',  beside: 'random' },
};

/** Every name that may be a label, with the word that belongs to it in `API key` or `clave secreta`. */
const NAME = new RegExp(
  String.raw`(?:pass|pwd?|psk|pin|pat\b|secre|segredo|token|key|cred|auth|bearer|salt|cookie|sig|mnemonic|senha|contrase|[cl]lave|chave)` +
    String.raw`(?: key(?![\w-]))?[\wñ-]{0,40}(?: (?:api|secreta|privada|p[uú]blica|prim[aá]ria)\b)?|` +
    String.raw`비밀 ?번호|비번|패스워드|암호화?|시크릿(?: ?키)?|토큰|키[워보]?|パス(?:ワード|フレーズ|コード)|暗証番号|シークレット(?:キー)?|トークン|キー[ァ-ヶ]?|鍵`,
  'gi',
);
const NAME_START =
  /(?:(?:api|access|private|public|secret|sort|primary|foreign|cache|비밀|공개|인증|액세스) )?[\w가-힣ァ-ヶー秘密公開認証-]*$/i;
const MOST_NAME_CHARS = 40;
const TEST_VERDICT = /(?:tests?|checks?|all|---) pass$/i;
const COUNT = /^\d{1,9}$/;

/** The quotes, brackets and emphasis that close a label. */
const CLOSE = String.raw`(?:\\?["'\x60*\]」]|</(?:b|strong|code)>){0,4}`;
const GAP = String.raw`(?:\*\*?|__?|</(?:b|strong)>)?[ \t\u3000]{0,40}`;
const OF_WHAT = String.raw`(?: (?:for|of|on|in|to|at|from|I|we|you|that|del?|d[ao]s?|para|en|n[ao]|que)(?: [^\s,;=]{0,40}[^\s,;:=.!?]){1,6}?| ?\([^()\n]{1,40}\)|, [a-z ]{1,30},| (?:here|now|value)| [a-zà-ÿ]{3,15}(?= (?:es|é):? ))??`;
const IS = String.raw`(?:is|are|was|(?:will|should|must) be|es|son|era|será|sería|é|são|seria)(?: (?:now|still|just|always|this|ahora|agora|est[ae]|ess[ae]))?`;
const TO = String.raw`(?: from \S{1,60})? (?:to|a|para|por|como) `;
const CHANGE = String.raw`\b(?:(?:re)?set|chang|updat|rotat|cambi|actualiz|pon|mud|alter|troc|troqu|defin|atualiz)`;
const NEXT_LINE = String.raw`(?:\r?\n[ \t]{0,40}(?:\x60{3}\w{0,10})?){1,3}(?=[^\s=]{1,200}=*\r?(?:\n|$))`;

const link = (source: string): RegExp => new RegExp(CLOSE + source, 'iy');

/** What can stand between a label and its value. Each that fits is tried. */
const LINKS: [Tie, RegExp][] = [
  ['assigned', link('=(?![=>~])')],
  [
    'listed',
    link(String.raw`(?:[ \t]{0,40}(?::=|=>|\?=|：|＝)|[ \t]{1,40}=(?![=~])|= |(?<=["']):|[ \t]?:(?=[\s"'*_]))${GAP}`),
  ],
  ['listed', link(String.raw`\??:? [\w&<>[\]|?]{1,30} = `)], // password: str = "x"
  ['listed', link(String.raw`,?\s{1,40}"?value"?[:=] ?`)], // name: PASSWORD, value: x
  ['said', link(String.raw` (?:\|\||\?\?|or) (?=["'])`)], // env.PASSWORD || "x"
  ['assigned', link(String.raw`>(?=[^<\n]{1,200}</)`)],
  ['said', link(String.raw`${OF_WHAT}(?: ${IS}:? |['’]s | ?(?::(?![:?-])|->|→))${GAP}`)],
  ['said', link(String.raw`(?<=${CHANGE}[^\n.]{1,60})${OF_WHAT}${TO}`)],
  ['said', link(String.raw` (?:(?:is|was|has been) )?(?:set|reset|changed)${TO}`)],
  ['said', link(String.raw`(?: ?값)? ?(?:[은는이가을를도]|[はがをも]、?)[:：]? ?`)],
  ['beside', link(String.raw`(?:[ \t]{1,40}(?:[|–—-] {1,40})?|:-|(?:\(|(?<=["']), ?)(?=["'])|(?<![ -~]))`)],
  ['beside', link('[은는을를] (?:[가-힣]{1,6} ){1,2}|は[ぁ-ん一-龯、]{1,8}')],
  ['beside', link(String.raw`${OF_WHAT}(?:(?: ${IS}|[은는は])[:：]?|[:：])\**${NEXT_LINE}`)],
  ['said', link(String.raw`(?: ${IS}|[:：])${GAP}[\w.@-]{1,60} / `)], // credentials: admin / x
];

/** The secrets that follow a name for one, in code, settings or a sentence. */
export function* afterLabels(text: string): Generator<Range> {
  let hiddenTo = 0;
  for (const { 0: stem, index } of text.matchAll(NAME)) {
    if (index < hiddenTo) continue;
    const before = text.slice(Math.max(0, index - MOST_NAME_CHARS), index);
    const name = (NAME_START.exec(before)?.[0] ?? '') + stem;
    const kind = TEST_VERDICT.test(before + stem) ? undefined : kindOf(name);
    const secret = kind && secretAfter(text, index + stem.length, name, kind);
    if (!secret) continue;
    hiddenTo = secret[1];
    yield secret;
  }
}

function secretAfter(text: string, labelEnd: number, name: string, kind: Kind): Range | undefined {
  for (const [tie, between] of LINKS) {
    between.lastIndex = labelEnd;
    const value = between.test(text) && valueAt(text, between.lastIndex);
    if (!value || (kind === 'token' && COUNT.test(value.text))) continue;
    if (looksAtLeast(value.text, LEAST_LOOK[kind][tieOf(tie, name, value)])) return value.range();
  }
  return undefined;
}

/** Quotes make a tie firmer. It is looser where a bare word may be a variable, or the start of a sentence. */
function tieOf(tie: Tie, name: string, value: Value): Tie {
  const { quotes, following } = value;
  const isVariable = name === name.toUpperCase() && name.includes('_');
  if (tie === 'beside') return name.startsWith('-') ? tieOf('listed', name, value) : tie;
  if (quotes === 'backticks') return 'listed';
  if (quotes) return tie === 'assigned' && isVariable ? tie : 'quoted';
  if (tie === 'assigned') return !isVariable && /^[,)]/.test(following) ? 'said' : tie;
  if (tie === 'listed') return /^[;)]|^ (?:[\p{L}\d|=?]+(?![\p{L}\d:])|\/\w)/u.test(following) ? 'said' : tie;
  return tie;
}

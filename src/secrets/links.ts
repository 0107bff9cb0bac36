/** How firmly the text ties a value to its label. */
export type Tie = 'assigned' | 'quoted' | 'listed' | 'said' | 'beside';

const { raw } = String;
/** A group for any of these, which have commas between them. */
const oneOf = (list: string): string => `(?:${list.split(/,\s+/).join('|')})`;

/** The quotes, brackets and emphasis around a label, and the space before its value. */
const CLOSE = raw`(?:\\?["'\x60*\]」]|</(?:b|strong|code)>){0,4}`;
const GAP = raw`(?:\*\*?|__?|</(?:b|strong)>)?[ \t\u3000]{0,40}`;
const ALONE_ON_NEXT_LINE = raw`(?:\r?\n[ \t]{0,40}(?:\x60{3}\w{0,10})?){1,3}(?=[^\s=]{1,200}=*\r?(?:\n|$))`;

// English, Spanish and Portuguese
const IS =
  oneOf('is, are, was, will be, should be, must be, es, son, era, será, sería, é, são, seria') +
  `(?: ${oneOf('now, still, just, always, this, ahora, agora, est[ae], ess[ae]')})?`;
const OF = oneOf('for, of, on, in, to, at, from, I, we, you, that, del?, d[ao]s?, para, en, n[ao], que');
const CHANGE = oneOf('set, reset, chang, updat, rotat, cambi, actualiz, pon, mud, alter, troc, troqu, defin, atualiz');
const TO = raw`(?: from \S{1,60})? ${oneOf('to, a, para, por, como')} `;
/** Which secret is meant, if that is said. */
const WHICH = `(?:${[
  raw` ${OF}(?: [^\s,;=]{0,40}[^\s,;:=.!?]){1,6}?`, // for the staging database
  raw` ?\([^()\n]{1,40}\)`, // (staging)
  ', [a-z ]{1,30},', // , by the way,
  ` ${oneOf('here, now, value')}`,
  ' [a-zà-ÿ]{3,15}(?= (?:es|é):? )', // nueva
].join('|')})??`;

const SOURCES: [Tie, string][] = [
  ['assigned', '=(?![=>~])'], // PASSWORD=x
  ['assigned', raw`>(?=[^<\n]{1,200}</)`], // <password>x</password>
  ['listed', raw`(?:[ \t]{1,40}=(?![=~])|= )${GAP}`], // password = x
  ['listed', raw`[ \t]{0,40}(?::=|=>|\?=|：|＝)${GAP}`], // password => x
  ['listed', raw`(?:(?<=["']):| ?:(?=[\s"'*_]))${GAP}`], // password: x
  ['listed', raw`\??:? [\w&<>[\]|?]{1,30} = `], // password: str = "x"
  ['listed', raw`,?\s{1,40}"?value"?[:=] ?`], // name: PASSWORD, value: x
  ['said', raw` (?:\|\||\?\?|or) (?=["'])`], // env.PASSWORD || "x"
  ['said', raw`${WHICH}(?: ${IS}:? |['’]s )${GAP}`], // the password for root is x
  ['said', raw`${WHICH} ?(?::(?![:?-])|->|→)${GAP}`], // senha do banco: x
  ['said', raw`(?<=\b${CHANGE}[^\n.]{1,60})${WHICH}${TO}`], // change the password to x
  ['said', ` (?:(?:is|was|has been) )?(?:set|reset|changed)${TO}`], // the password was set to x
  ['said', raw`(?: ${IS}|[:：])${GAP}[\w.@-]{1,60} / `], // credentials: admin / x
  ['said', '(?: ?값)? ?[은는이가을를도]:? ?'], // 비밀번호는 x
  ['said', ' ?[はがをも][、:：]? ?'], // パスワードはx
  ['beside', '[은는을를] (?:[가-힣]{1,6} ){1,2}'], // 비밀번호는 일단 x
  ['beside', 'は[ぁ-ん一-龯、]{1,8}'], // パスワードはとりあえずx
  ['beside', '(?<![ -~])'], // パスワード「x」
  ['beside', raw`[ \t]{1,40}(?:[|–—-] {1,40})?`], // with password x
  ['beside', ':-'], // ${PASSWORD:-x}
  ['beside', raw`(?:\(|(?<=["']), ?)(?=["'])`], // setPassword("x"), define("PASSWORD", "x")
  ['beside', raw`${WHICH}(?:(?: ${IS}|[은는は])[:：]?|[:：])\**${ALONE_ON_NEXT_LINE}`],
];

/** What can stand between a label and its value. */
export const LINKS = SOURCES.map(([tie, source]) => ({ tie, link: new RegExp(CLOSE + source, 'iy') }));

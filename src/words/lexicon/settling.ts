import type { Phrases } from '../phrases';

// How people set rules and make choices, and how Claude gives a reason. Each pattern is tried on one sentence.

// "Make sure to" and "we must" only stress an order. What follows them tells whether it lasts.
const STRESS = `(?:make|be) sure (?:to|you|we)|(?:we|i) must`;
const STRESS_ES = `hay que|tienes que|aseg[uú]rate de(?! que)|certifique-se de(?! que)`;
// A comma or colon right after a letter opens no clause, since a phrase is never matched from there.
const CLAUSE = String.raw`(?:^|[,;:(—–] ?|- |\b(?:and|but|so|also|please|pls|just|then|ok|okay|no|let's|lets|${STRESS}) )`;
const CLAUSE_ES = String.raw`(?:^|[,;:¡] ?|\b(?:y|e|pero|mas|por favor|que|${STRESS_ES}) )`;
// A report opens the same way ("In CI, always null"), so after these words only a verb of Claude's work makes a rule.
const OPENING = `^(?:(?:if|when|unless|before|after|for|in|on) [^,]{1,120},|also,|(?:one more thing|important|reminder):) `;
const OPENING_ES = `^(?:si|cuando|quando|en|em|n?est[ea]) [^,]{1,120}, `;
const WORK = `use|touch|edit|modify|delete|add|write|install|commit|push|merge|deploy|run(?! into| out)`;
// "Always" also describes a fault. It sets a rule only in a sentence that ends as an order does.
const ORDER_KO = `.*(?:[해줘라것자돼]|세요|야 ?(?:해요|합니다|한다|함))[.!]?$`;
const ORDER_JA = `.*(?:[てで]|ください|こと|ように|ましょう|ほしい)ね?[。！]?$`;

/** An instruction that goes on holding. */
export const SETS_RULE: Phrases = {
  en: [
    `${CLAUSE}(?:never|always)(?! (?:mind|seen|been|had|with|the same|\\w+(?:[^se]s|[^e]ed|es))\\b)|${CLAUSE}(?:avoid|refrain from|hands off|under no circumstances|only (?:ever|use|edit|modify|touch|change|run|commit|push))`,
    `${CLAUSE}(?:do not|don'?t)(?! (?:worry|know|think|understand|see|get (?:it|why|what|how|me)|have|care|need|want|like|mind|remember|seem|stop|you|we|they|i)\\b)`,
    `(?:you|we)(?:'ll| will| should| must| can)? (?:never|always) (?!\\w+ed\\b|had|got|get|seem)\\w+|(?:should|must) (?:never|always)`,
    `^(?:all|every|each) .{1,60} (?:should|needs?|ha(?:s|ve) to)|it(?:'s| is) (?:\\w+ )?(?:important|critical|essential) (?:that|to)|we can(?:'t|not) (?:break|touch|afford)`,
    `${CLAUSE}(?:ask|check with|tell) me .{0,30}(?:before|first)|${CLAUSE}(?:answer|reply|respond|speak|talk)(?: to me)?(?: only)? in (?:english|spanish|portuguese|korean|japanese|french|german|chinese)`,
    `(?:you|we) (?:should not|shouldn't|may not)|(?:is|are)(?: not|n't) allowed|(?:is|are) (?:forbidden|off.limits)`,
    `(?:i|we) (?:don'?t|do not|never) want|let'?s not(?! worry)`,
    `from now on|from here on|going forward|for the rest of (?:the|this) \\w+|^(?:whenever|every time|each time) you|(?:in (?:the )?future|^next time),|${CLAUSE}(?:remember|keep in mind)(?! when)|as a rule|rule:|(?:overriding|prime) directive`,
    `${CLAUSE}(?:keep|write|run|ask|use|leave|stick to) .{0,60}\\b(?:each|every|always|before (?:you|each|every|any|commit|push)\\w*|at all times|alone|untouched)`,
    `${CLAUSE}(?:write (?:the |a )?(?:failing |unit )?tests?|ask(?:(?: for)? (?:permission|approval))?) first(?=[,.!]|$)`,
    `${OPENING}(?:(?:never|always|do not|don'?t) (?:${WORK})|ask me (?:first|before))`,
    `${CLAUSE}stop \\w+ing|^(?:and |also,? |please,? )?no (?!problem|worries|idea|thank|need|luck|change|error|way|rush|no|not|it|that|this|i|we|you|the|wait|just|use|go|do|let)(?:more |new |extra )?\\w+(?: \\w+)?(?=,? (?:in (?!the (?:console|logs?|output))|please|anywhere|ever|without)\\b)|^no (?:more|new|extra) \\w+[.!]?$|without (?:asking|telling|my|changing|touching|breaking)|^i'?ll \\w+ .{0,30}(?:myself|manually)`,
  ],
  es: [
    `${CLAUSE_ES}(?:nunca|jam[aá]s|siempre(?! (?:falla|da|sale|me|se|que)\\b)|evita)|a partir de ahora|de ahora en adelante|recuerda`,
    `${CLAUSE_ES}no (?:l[oae]s? |me )?(?:(?:us|utilic|toqu|modifiqu|cambi|borr|elimin|agregu|instal|ejecut|edit|olvid)es|(?:hag|añad|sub|pong|escrib|met)as|crees (?!que))|no quiero|prohibido`,
    `${OPENING_ES}(?:no|nunca) (?:uses|utilices|toques|modifiques|borres|instales|hagas|subas)`,
    `^\\S+[ae] siempre|^deja de \\S+r|preg[uú]ntame (?:antes|primero)|^(?:responde|contesta|h[aá]blame) en (?:español|ingl[eé]s)`,
  ],
  pt: [
    `${CLAUSE_ES}(?:nunca|sempre(?! (?:que|d[aá]|falha))|evite)|jamais|dev(?:e|em) (?:sempre|nunca)|todos .{0,40} devem`,
    `${CLAUSE_ES}n[aã]o (?:use|utilize|fa[cç]a|altere|mex[ae]|toque|remova|apague|crie|adicione|mude|modifique|rode|execute|suba|commite|instale|esque[cç]a)`,
    `n[aã]o quero|proibido|a partir de agora|daqui (?:pra|para a) frente|lembre|lembrando|se atente|atente-se`,
    `${OPENING_ES}(?:n[aã]o|nunca) (?:use|utilize|altere|mexa|modifique|apague|instale|fa[cç]a|suba)`,
    `^\\S+[ae] sempre|^pare de \\S+r|pergunte (?:antes|primeiro)|sem eu pedir|^(?:responda|fale) em (?:portugu[eê]s|ingl[eê]s)`,
  ],
  ko: [
    `지 ?마(?:[세십라요.,! ]|$)|지 ?말(?:[아것자라]| 것)|면 ?안 ?(?:돼|됩니다|된다)[요.!]*$|금지`,
    `(?:항상|반드시|무조건|앞으로|[은는] (?:한국어|한글|영어)로)${ORDER_KO}|기 전에 .{0,12}물어`,
  ],
  ja: [
    `ないで(?!す|しょ)|ないように(?:して|お願い)|[すうく]るな[。！]?$|ないこと[。！]?$|てはいけ|ちゃ(?:だめ|ダメ)|禁止`,
    `(?:必ず|(?<![非正異通日])常に|今後|これからは|は(?:英語|日本語)で|^(?:英語|日本語)で(?=回答|答え|話))${ORDER_JA}`,
  ],
};

/** A rule that is put politely, as a question. */
export const ASKS_FOR_RULE: Phrases = {
  en: [
    `^(?:\\w+,? )?(?:can|could|would|will) (?:(?:you|we)(?: please)?(?: (?:${STRESS}))? (?:always|never|stop \\w+ing|avoid)|you(?: please)? not(?! see| find| tell))|from now on|going forward`,
  ],
  es: [`(?:puedes|podr[ií]as) (?:no|siempre|dejar de|evitar)|a partir de ahora|de ahora en adelante`],
  pt: [`(?:pode|poderia) (?:n[aã]o|sempre|parar de|evitar)|a partir de agora`],
  ko: [`지 ?말아 ?(?:줄|주)|(?:항상|앞으로).*(?:줄래|주실래|주겠|주시겠)`],
  ja: [`(?:ないで|(?:必ず|今後).*[てで])(?:もらえ|くれ|いただけ)`],
};

/** How a question opens, for those that are typed with no question mark. */
export const OPENS_QUESTION: Phrases = {
  en: [
    `^(?:(?:so|and|but|ok),? )?(?:why|(?:how|what|where) (?:do|does|did|is|are|come)|(?:do|does|did|should) (?:you|we|i))`,
  ],
  es: [`^¿|^por qu[eé]`],
  pt: [`^por ?que`],
  ko: [`^왜 `],
  ja: [`^(?:なぜ|なんで|どうして)`],
};

/** An instruction for the moment only. */
export const FOR_NOW: Phrases = {
  en: [
    `yet|for now|for the moment|right now|this time|for today|just now|at the moment|(?:fix|change|do|edit|modify|implement|write) anything(?=[,.!]|$| and| but)`,
  ],
  es: [`todav[ií]a|a[uú]n|por ahora|de momento|por el momento|esta vez`],
  pt: [`ainda n[aã]o|ainda[.!]?$|por enquanto|por agora|desta vez|dessa vez`],
  ko: [`아직|일단|당분간|지금은|이번[엔에]`],
  ja: [`まだ|一旦|とりあえず|今は|今回は`],
};

/** Something is allowed that may have been forbidden before. */
export const PERMITS: Phrases = {
  en: [
    `you (?:can|may)|(?:can|may) .{1,40} (?:again|now)|(?:it'?s|is|are|they're) (?:now )?(?:fine|ok|okay|allowed)|feel free|go ahead|i (?:do )?want to|changed my mind|no longer|any ?more|forget (?:that|the|what|about)|ignore (?:that|the|what)`,
  ],
  es: [`(?:ya|s[ií]|ahora) puedes|ya no|olvida|adelante|se pueden?|permitid[oa]s?`],
  pt: [`(?:j[aá]|agora) pode|pode \\w+ agora|esque[cç]a|n[aã]o precisa mais|liberad[oa]s?`],
  ko: [`도 ?(?:돼|됩|괜찮|좋)|취소`],
  ja: [`[てで]も?(?:いい|良い|大丈夫|OK|ok)|撤回`],
};

/** One way is picked over another. */
export const CHOOSES: Phrases = {
  en: [
    `let'?s (?:just |also |only )?(?:use|keep(?! \\w+ing)|leave|drop|skip|stay|put|store|split|have(?! a look)|make it|call it|do (?:it|this|that) (?:as|in|with))|go (?:with|for)|going with|stick (?:with|to)|switch(?:ing)? (?:over )?to(?! .{0,30}branch)|(?:we|i)(?:'ve| have)? decided`,
    `(?:i|we)(?:'d| would)?(?: \\w+ly)? (?:prefer|rather)|^ideally|instead(?! of \\d)|rather than|(?:it'?s|would be) (?:better|best)|makes (?:more )?sense to`,
    `we(?:'ll| will|'re going to) (?:use|keep|go|store)`,
    `^we use|\\w, not (?!sure|yet|just|only|that|really|a big)\\w+|for later|separate (?:pr|feature|branch|phase|issue|ticket)|out of scope|i'?ll (?:do|handle)|before (?:we|you) (?:start|begin)|${CLAUSE}no need to|(?:we|you) don'?t need to`,
  ],
  es: [
    `usemos|usaremos|vamos (?:a usar|con)|prefiero|preferimos|en (?:vez|lugar) de|^mejor (?!dicho|imposible)\\w+|(?:he|hemos) decidido|decidimos|para (?:despu[eé]s|m[aá]s tarde)`,
  ],
  pt: [
    `vamos (?:usar|de|com|manter)|prefiro|preferimos|em vez d[eoa]|ao inv[eé]s|[eé] melhor|decidi(?:mos)?|para depois`,
  ],
  ko: [`로 ?(?:하자|가자|할게|합시다|결정)|쓰자|사용하자|대신|말고|기로 ?했|나중에`],
  ja: [`にしよう|にします|は不要|で[い行](?:こう|きま)|を使おう|ではなく|じゃなく|代わりに|あとで|後で`],
};

/** How something is to be. People also ask for a task in these words. */
export const WANTS: Phrases = {
  en: [
    `(?<=\\w\\W? )(?<!(?:what|how|why|where|when|which|or|and|so|\\b(?:now|next),? we) )should(?:n'?t)?(?! (?:i|we|have|be (?:in )?there|work|be fine|be able|.{0,40} now[.!]?$)\\b)|i(?:'d like| do want| want) (?:it|to keep)`,
    `${CLAUSE}(?:use(?! (?:the|your) \\S+ (?:skill|subagent))|keep(?! \\w+ing)|stay (?:on|with)|(?:put|leave)(?! an? ))(?= )`,
  ],
  es: [`debe(?:n|r[ií]an?)?|${CLAUSE_ES}(?:usa|utiliza|mant[eé]n|deja|qu[eé]date)`],
  pt: [`deve(?:m|riam?)?(?! estar)|${CLAUSE_ES}(?:utilize|mantenha|deixe)`],
  ko: [`로 ?해줘`],
  ja: [`を使って|べき`],
};

/** The user turns something down, or objects to a habit of Claude's. */
export const REJECTS: Phrases = {
  en: [
    `(?:is|are|that'?s|it'?s)(?: not|n't) (?:correct|right|what i)|i (?:(?:don'?t|do not) like|hate)|(?:didn'?t|did not) (?:work|help|fix)|bad idea`,
    `you keep \\w+ing|you(?:'ve| have) \\w+ed .{0,60}(?:twice|times)`,
  ],
  es: [`no es (?:correcto|lo que)|no me gusta|no (?:funcionó|sirvi[oó])|mala idea|sigues \\w+ndo`],
  pt: [`n[aã]o (?:[eé] o que|gost(?:o|ei)|funcionou|resolveu)|m[aá] ideia|voc[eê] continua \\w+ndo`],
  ko: [`틀렸|마음에 안|효과(?:가|는)? 없|자꾸 .{0,30}지 ?[마말]`],
  ja: [`違います|気に入らな|効果(?:が|は)?な(?:い|かった)`],
};

export const AGREES: Phrases = {
  en: [
    `^(?:(?:ok|okay|cool|great)[,.!]? )*(?:yes|yeah|yep|yup|sure|agreed|sounds good|go ahead|do (?:it|that)|let'?s (?:do|try|go(?! with| for| back))|please do|ok|okay)`,
  ],
  es: [`^(?:s[ií]|vale|dale|de acuerdo|adelante|hazlo|claro)`],
  pt: [`^(?:sim|pode|beleza|claro|isso|fa[cç]a isso)`],
  ko: [`^(?:응|네|예|어|그래|좋아|좋습니다)(?:요)?(?:[ ,.!]|$)|그렇게 ?(?:해|하자)`],
  ja: [`^(?:はい|うん|ええ|お願い|それで)`],
};

export const DECLINES: Phrases = {
  en: [`^(?:no|nope|nah)(?=[,.!]|$| (?:don|do|let|thanks|need|ship|keep|leave))`],
  es: [`^no(?=[,.!]|$| gracias)`],
  pt: [`^n[aã]o(?=[,.!]|$| precisa)`],
  ko: [`^아니(?:요|야|오)?(?:[ ,.!]|$)`],
  ja: [`^(?:いいえ|いや)`],
};

/** A question about how to go on, whose answer settles nothing of the work itself. */
export const ABOUT_PROCEDURE: Phrases = {
  en: [
    `commit|push|(?:open|create) (?:a|the) pr|continue|proceed|move on|ready to|next step|capture the|discuss|more questions|anything else|re-?run|run (?:the|it)|look (?:right|good)|make sense|you decide|execution mode`,
  ],
  es: [`contin[uú]o|continuar|sigo|procedo|siguiente paso|algo m[aá]s`],
  pt: [`continuo|prosseguir|prossiga|pr[oó]ximo passo|mais alguma|modo de execu[cç][aã]o`],
  ko: [`커밋|푸시|계속|다음 단계`],
  ja: [`コミット|プッシュ|続け|続行|進め|問題な|次のステップ`],
};

/** Claude asks what the user meant. */
export const ASKS_MEANING: Phrases = {
  en: [`you mean|are you (?:asking|referring)`],
  es: [`te refieres|quieres decir`],
  pt: [`se refere|quer dizer`],
  ko: [`말씀|뜻인가`],
  ja: [`意味ですか|ことですか`],
};

export const GIVES_REASON: Phrases = {
  en: [`because|since (?!the last|then|\\d)|so that|to avoid|, so (?:i|we)`],
  es: [`porque|ya que|para evitar`],
  pt: [`pois|j[aá] que`],
  ko: [`때문|므로`],
  ja: [`ため|ので`],
};

/** Claude says what it has chosen. */
export const CLAUDE_CHOOSES: Phrases = {
  en: [
    `(?:i|we)(?:'ll| will|'ve| have|'m| am| need to)? (?:chose|chosen|decided|opted|went with|go with|going with|use|used|using|keep|kept|keeping|left|leave|leaving|skipped|switched|picked|stick)`,
    `^(?:used|using|keeping|kept|leaving|left|skipped|switched|chose|going with)|(?:is|are|was|were) (?:kept|left)|deliberately|intentionally`,
  ],
  es: [`eleg[ií]|he (?:elegido|usado)|decidí|opté|usé|usaré|mantengo|mantuve|dejé`],
  pt: [`escolhi|decidi|optei|usei|vou usar|mantive|mantenho|deixei`],
  ko: [`선택했|(?:기로|으로|로) ?(?:했|결정)|사용(?:했|하겠)|유지(?:했|하겠)`],
  ja: [`採用|選びました|にしました|にします|を使(?:用し|い)ました|残しま`],
};

/** Claude says that something cannot work, or is not the cause. */
export const CLAUDE_RULES_OUT: Phrases = {
  en: [
    `(?:won'?t|doesn'?t|does not|will not|didn'?t|did not) (?:work|help)|(?:can'?t|cannot) (?:use|be used|import|build|compile)|(?:doesn'?t|does not) support`,
    `(?:is|was)(?: not|n't) (?:available|installed|a valid|the (?:cause|problem|issue|culprit)|an option|possible|supported)|ruled out`,
    `pre-?existing (?:\\w+ )?(?:failures?|errors|broken)|(?:failures?|errors) (?:is|are) pre-?existing`,
  ],
  es: [`no (?:funciona(?:r[aá])?|funcion[oó]|sirve|se puede usar|es (?:la causa|el problema))|descartad[oa]`],
  pt: [`n[aã]o (?:funciona|funcionou|vai funcionar|d[aá] para usar|[eé] (?:a causa|o problema))`],
  ko: [`(?:작동|동작)하지 않|사용할 수 없|원인이 아`],
  ja: [`動作しません|動きません|使えません|原因では(?:あり|な)`],
};

/** Claude thinks aloud, or says what it is about to look at. */
export const CLAUDE_MUSES: Phrases = {
  en: [
    `let me|maybe|perhaps|might|probably|likely|possibly|could|would|seems?|^if|wait|i'd|i should|option|(?:i|we) (?:think|suspect|need to)`,
  ],
  es: [`d[eé]jame|quiz[aá]s?|tal vez|podr[ií]a|parece|si`],
  pt: [`deixe-me|talvez|poderia|provavelmente|caso`],
  ko: [`것 같|수도 있|확인해 ?보|살펴`],
  ja: [`かもしれ|ようです|確認しま|見てみ`],
};

/** Headings of a plan under which its choices and limits stand. */
export const DECISIONS_HEADING: Phrases = {
  en: [
    `decisions?|constraints?|out of scope|non-goals?|not (?:changed|changing|doing|included)|trade-?offs?|approach|design|notes?`,
  ],
  es: [`decisi[oó]n(?:es)?|restricciones|fuera de(?:l)? alcance`],
  pt: [`decis(?:[aã]o|[oõ]es)|restri[cç][oõ]es|fora d[eo] escopo`],
  ko: [`결정|제약|범위 ?(?:밖|외)`],
  ja: [`決定|制約|対象外|スコープ外|方針`],
};

/** A title in a reply, over the choices that were made. */
export const DECIDED_HEADING: Phrases = {
  en: [`^(?:key (?:\\w+ )?decisions(?: made)?|(?:\\w+ )?decisions (?:i |we )?(?:made|taken)):?$`],
  es: [`^decisiones (?:clave|tomadas):?$`],
  pt: [`^(?:principais decis[oõ]es|decis[oõ]es tomadas):?$`],
  ko: [`^(?:주요|핵심) 결정(?: ?사항)?:?$`],
  ja: [`^(?:主な|主要な)(?:設計)?(?:決定|判断)(?:事項)?[:：]?$`],
};

/** The user reports that something is broken, which settles nothing. */
export const REPORTS_FAULT: Phrases = {
  en: [
    `errors?|fail(?:s|ed|ing|ures?)?|bug(?:s|ged)?|broken?|crash(?:es|ed)?|problems?|weird|strange|still|missing|(?:doesn'?t|isn'?t|not) work\\w*|lost|happen(?:ed|ing)`,
  ],
  es: [`errore?s?|falla|problemas?|sigue|no funciona`],
  pt: [`erros?|falha|continua|n[aã]o est[aá]|estranho`],
  ko: [`에러|오류|버그|실패|안 ?[돼되됩]`],
  ja: [`エラー|バグ|失敗|動かな`],
};

/** The work around any task, which settles nothing either. */
export const ASKS_CHORE: Phrases = {
  en: [
    `conflicts?|rebase|merge|prs?|pull request|commit|push|(?:un)?stage|branch|review|ci|readme|changelog|claude\\.md`,
  ],
  es: [`conflictos?|rama`],
  pt: [`conflitos?|nova branch`],
  ko: [`커밋|푸시|충돌|브랜치`],
  ja: [`コミット|プッシュ|コンフリクト|レビュー`],
};

/** A question that asks for a change, and not for an answer. */
export const PROPOSES: Phrases = {
  en: [`(?:can|could|couldn'?t|can'?t|would|shall) (?:you|we)|(?:how|what) about|what if|would you mind`],
  es: [`puedes|podr[ií]a(?:s|mos)|podemos|qu[eé] tal`],
  pt: [`pode|poderia|que tal`],
  ko: [`(?:줄래|주실래|할까|어때)`],
  ja: [`(?:もらえ|くれ)(?:る|ます)|どう`],
};

/** The user puts forward a way of their own. */
export const SUGGESTS: Phrases = {
  en: [`(?:can|could|couldn'?t|can'?t|shall|should) we|(?:how|what) about|what if|why (?:don'?t we|not)`],
  es: [`podr[ií]amos|podemos|qu[eé] tal|y si`],
  pt: [`poder[ií]amos|que tal|e se`],
  ko: [`어때|어떨까|할까`],
  ja: [`(?:は|たら)どう|のはいかが`],
};

/** A rule too, but programs give their advice in the same words. */
export const REQUIRES: Phrases = {
  en: [
    `(?<!\\b(?:we|i) )must(?! have| be (?:a|an|something|why)\\b)|must(?:n't| not)|make sure(?! (?:to|you|we)\\b)`,
    `(?:${STRESS})(?: not| .*\\b(?:each|every|any|always|never|when(?:ever)?|before))`,
  ],
  es: [`debes|tienen? que|aseg[uú]rate de que|(?:${STRESS_ES})(?: no| .*\\b(?:cada|siempre|nunca|antes))`],
  pt: [`voc[eê] (?:deve|tem que)|certifique(?:-se)? (?:de )?que|garanta|(?:${STRESS_ES})(?: n[aã]o| .*\\bsempre)`],
  ko: [`꼭 ${ORDER_KO}`],
  ja: [`なければ(?:なら|いけ)|すること[。！]?$`],
};

/** An order that is stressed. */
export const STRESSES: Phrases = { en: [STRESS], es: [STRESS_ES], pt: [], ko: [], ja: [] };

/** The user calls off what was planned. */
export const WITHDRAWS: Phrases = {
  en: [
    `${CLAUSE}(?:cancel|abandon|scrap|drop|ditch|forget(?: about)?) (?:that|this|the|our)(?: \\w+)? (?:plan|idea|approach|task)`,
  ],
  es: [`(?:cancela|olvida|descarta|abandona) (?:es[ea]|est[ea]|el|la) (?:plan|idea|tarea)`],
  pt: [`(?:cancel[ea]|esque[cç][ae]|descarte|abandone) (?:es[st][ea]|[oa]) (?:plano|ideia|tarefa)`],
  ko: [`(?:계획|작업)[은을는]? ?(?:취소|그만|접)`],
  ja: [`(?:計画|プラン|作業)[はを]?(?:中止|キャンセル|やめ)`],
};

/** A heading in a reply, over what Claude proposes. */
export const PROPOSAL_HEADING: Phrases = {
  en: [`propos\\w+|recommend\\w+|suggested|plan|the fix|solution|(?:to|would) change`],
  es: [`propuesta|recomendaci[oó]n|soluci[oó]n`],
  pt: [`proposta|recomenda[cç][aã]o|solu[cç][aã]o|plano`],
  ko: [`제안|추천|해결 ?방|계획`],
  ja: [`提案|推奨|解決策|修正案|方針`],
};

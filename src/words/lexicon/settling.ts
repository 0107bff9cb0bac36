import type { Phrases } from '../phrases';

// How people set rules and make choices, and how Claude gives a reason. Each pattern is tried on one sentence.

const CLAUSE = String.raw`(?:^|[,;:(—–] ?|- |\b(?:and|but|so|also|please|just|then|ok|okay|no|let's|lets) )`;
const CLAUSE_ES = String.raw`(?:^|[,;:¡] ?|\b(?:y|e|pero|mas|por favor|que) )`;

/** An instruction that goes on holding. */
export const SETS_RULE: Phrases = {
  en: [
    `${CLAUSE}(?:never(?! mind)|always(?! (?:seems?|fails?|the same))|avoid|only (?:ever|use|edit|touch|change|run|commit|push))`,
    `${CLAUSE}(?:do not|don'?t)(?! (?:worry|know|think|understand|see|get|have|care|need|want|like|mind|remember|you|we|they|i))`,
    `(?:you|we)(?:'ll| will| should| must| can)? (?:never|always) (?!\\w+ed\\b|had|got|get|seem)\\w+|(?:should|must) (?:never|always)`,
    `must(?:n't| not)?(?! have)|(?:you|we) (?:should not|shouldn't|may not)|(?:is|are)(?: not|n't) allowed|(?:is|are) (?:forbidden|off.limits)`,
    `(?:i|we) (?:don'?t|do not|never) want|let'?s not(?! worry)|no need to|(?:we|you) don'?t need to`,
    `from now on|going forward|in (?:the )?future,|make sure|be sure to|${CLAUSE}(?:remember|keep in mind)(?! when)|as a rule|rule:|directive`,
    `${CLAUSE}(?:keep|write|run|ask|use|leave|stick to) .{0,60}(?:each|every|always|before (?:you|each|every|any|commit|push)\\w*|first|at all times|alone|untouched|as (?:it is|is))`,
    `${CLAUSE}stop \\w+ing|^no (?:more|new|extra) \\w+|without (?:asking|my|telling)|^i'?ll (?:do|handle|merge|push|commit|deploy) .{0,30}(?:myself|manually)`,
  ],
  es: [
    `${CLAUSE_ES}(?:nunca|jam[aá]s|siempre|evita)|(?:debes?n?|hay que|tienes? que|tienen que) (?!de |haber)\\w+`,
    `${CLAUSE_ES}no (?:l[oae]s? |me )?(?!tienes|puedes|sabes|es |est[aá]s)\\w+(?:es|as)|no quiero|prohibido|a partir de ahora|de ahora en adelante|aseg[uú]rate|recuerda`,
  ],
  pt: [
    `${CLAUSE_ES}(?:nunca|sempre|evite)|jamais|(?:devem?|t[eê]m que) (?!estar|ter sido)\\w+`,
    `${CLAUSE_ES}n[aã]o (?:use|utilize|fa[cç]a|altere|mexa|toque|remova|apague|crie|adicione|mude|modifique|rode|execute|suba|commite|esque[cç]a)`,
    `n[aã]o quero|proibido|a partir de agora|daqui (?:pra|para a) frente|certifique|garanta|lembre|lembrando|se atente|atente-se`,
  ],
  ko: [`지 ?마|지 ?말|면 ?안 ?[돼되됩]|금지|절대|항상|반드시|무조건|앞으로는?|꼭 `],
  ja: [`ないで(?!す)|ないこと|ないように|てはいけ|ちゃ(?:だめ|ダメ)|禁止|絶対|必ず|常に|今後は?|これからは`],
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
    `you (?:can|may)|(?:it'?s|it is|is) (?:now )?(?:fine|ok|okay|allowed)|feel free|go ahead|no longer|any ?more|forget (?:that|the|what|about)|ignore (?:that|the|what)`,
  ],
  es: [`(?:ya|s[ií]|ahora) puedes|ya no|olvida|adelante`],
  pt: [`(?:j[aá]|agora) pode|pode \\w+ agora|esque[cç]a|n[aã]o precisa mais`],
  ko: [`[해어아여]도 ?(?:돼|됩|괜찮|좋)|취소`],
  ja: [`[てで]も?(?:いい|良い|大丈夫|OK|ok)|撤回`],
};

/** A choice, or how something is to be. */
export const CHOOSES: Phrases = {
  en: [
    `let'?s(?! (?:see|look|check|have a look|discuss|think|continue|start|move on|try it|compact|get))|go (?:with|for)|going with|stick (?:with|to)|switch(?:ing)? (?:over )?to(?! .{0,30}branch)|(?:we|i)(?:'ve| have)? decided`,
    `(?:i|we)(?:'d| would)?(?: \\w+ly)? (?:prefer|rather)|instead|rather than|(?:it'?s|is|would be) (?:better|best)|ideally|makes (?:more )?sense to`,
    `we(?:'ll| will|'re going to) (?:use|keep|go|store|need)|(?:we|it|they|this|that|\\w+s?) should(?! (?:have|be (?:in )?there|work|be fine))|we (?:also )?want to|i(?:'d like| do want| want) (?:it|to|this|the)`,
    `${CLAUSE}(?:use|keep(?! \\w+ing)|drop|put|leave)|we can (?:just|also)|(?:for|until) later|separate (?:pr|feature|branch|issue|ticket)|out of scope|i'?ll (?:do|handle)`,
  ],
  es: [
    `usemos|usaremos|vamos (?:a usar|con)|prefiero|preferimos|en (?:vez|lugar) de|mejor (?!dicho|imposible)\\w+|(?:he|hemos) decidido|decidimos|deber[ií]an?|para (?:despu[eé]s|m[aá]s tarde)`,
    `${CLAUSE_ES}(?:usa|utiliza|mant[eé]n|deja|qu[eé]date)`,
  ],
  pt: [
    `vamos (?:usar|de|com|manter)|prefiro|preferimos|em vez d[eoa]|ao inv[eé]s|[eé] melhor|decidi(?:mos)?|deveriam?|para depois`,
    `${CLAUSE_ES}(?:use|utilize|mantenha|deixe)`,
  ],
  ko: [`로 ?(?:하자|가자|할게|해줘|합시다|진행|결정)|쓰자|사용하자|대신|말고|기로 ?했|나중에`],
  ja: [
    `にしよう|にします|にして|でいこう|で行こう|でいきま|を使(?:おう|って|う)|ではなく|じゃなく|代わりに|べき|あとで|後で`,
  ],
};

/** The user turns something down, or says that it is wrong. */
export const REJECTS: Phrases = {
  en: [
    `(?:is|are|that'?s|it'?s)(?: not|n't) (?:correct|right|what i|the \\w+ i)|(?:is|feels?|that'?s) wrong|i (?:don'?t|do not) like|(?:didn'?t|did not) (?:work|help|fix)|bad idea`,
  ],
  es: [`no es (?:correcto|lo que)|no me gusta|no (?:funcion[oó]|sirvi[oó])(?<!a)|mala idea`],
  pt: [`n[aã]o (?:[eé] o que|est[aá] cert[oa]|gost(?:o|ei)|funcionou|resolveu)|m[aá] ideia`],
  ko: [`틀렸|마음에 안|효과(?:가|는)? 없`],
  ja: [`違います|間違って|気に入らな|効果(?:が|は)?な(?:い|かった)`],
};

export const AGREES: Phrases = {
  en: [
    `^(?:(?:ok|okay|cool|great)[,.!]? )*(?:yes|yeah|yep|yup|sure|agreed|sounds good|go ahead|do (?:it|that)|let'?s (?:do|try|go)|please do|ok|okay)`,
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
    `commit|push|(?:open|create) (?:a|the) pr|continue|proceed|move on|ready to|next step|capture the|discuss|more questions|anything else|re-?run|run (?:the|it)|look (?:right|good)|make sense`,
  ],
  es: [`contin[uú]o|continuar|sigo|procedo|siguiente paso|algo m[aá]s`],
  pt: [`continuo|prosseguir|prossiga|pr[oó]ximo passo|mais alguma`],
  ko: [`커밋|푸시|계속|다음 단계`],
  ja: [`コミット|プッシュ|続け|続行|次のステップ`],
};

export const GIVES_REASON: Phrases = {
  en: [`because|since (?!the last|then|\\d)|so that|to avoid|rather than|instead|(?<=, |— )so`],
  es: [`porque|ya que|para evitar|en (?:vez|lugar) de`],
  pt: [`pois|j[aá] que|em vez d[eoa]|ao inv[eé]s`],
  ko: [`때문|므로|대신`],
  ja: [`ため|ので|ではなく|代わりに`],
};

/** Claude says what it has chosen. */
export const CLAUDE_CHOOSES: Phrases = {
  en: [
    `(?:i|we)(?:'ll| will|'ve| have|'m| am)? (?:chose|chosen|choose|decided|opted|went with|go with|going with|use|used|using|keep|kept|keeping|left|leave|leaving|skip|skipped|skipping|switched|picked|stick)`,
    `^(?:using|keeping|kept|leaving|left|skipping|skipped|switched|chose|going with)|(?:is|are) (?:kept|left)|(?:stays?|must (?:stay|remain))|deliberately|intentionally`,
  ],
  es: [`eleg[ií]|he elegido|decid[ií]|opt[eé]|us[eé]|usar[eé]|uso|mantengo|mantuve|dej[eé]`],
  pt: [`escolhi|decidi|optei|usei|vou usar|mantive|mantenho|deixei`],
  ko: [`선택했|(?:기로|으로|로) ?(?:했|결정)|사용(?:했|하겠|합니다)|유지(?:했|합니다|하겠)`],
  ja: [`採用|選びました|にしました|にします|を使(?:用し|い)ま|残しま`],
};

/** Claude says that something cannot work, or is not the cause. */
export const CLAUDE_RULES_OUT: Phrases = {
  en: [
    `(?:won'?t|doesn'?t|does not|will not|didn'?t|did not|wouldn'?t) (?:work|help)|(?:can'?t|cannot) (?:use|be used|import|access|run)|(?:doesn'?t|does not) (?:have|support|exist|accept)|circular|(?:is|was)(?: not|n't) (?:available|installed|a valid)|(?:is|was)(?: not|n't) (?:the (?:cause|problem|issue|culprit)|an option|possible|supported)|ruled? out`,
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

/** The user reports that something is broken, which settles nothing. */
export const REPORTS_FAULT: Phrases = {
  en: [
    `errors?|fail(?:s|ed|ing|ures?)?|bug(?:s|ged)?|broken?|crash(?:es|ed)?|problems?|weird|strange|still|seeing|missing|(?:doesn'?t|isn'?t|not) work\\w*|lost|happen(?:ed|ing)|already`,
  ],
  es: [`errore?s?|falla|problemas?|sigue|no funciona`],
  pt: [`erros?|falha|continua|n[aã]o est[aá]|estranho`],
  ko: [`에러|오류|버그|실패|안 ?[돼되됩]`],
  ja: [`エラー|バグ|失敗|動かな`],
};

/** The work around any task, which settles nothing either. */
export const ASKS_CHORE: Phrases = {
  en: [`conflicts?|rebase|merge|pr|comments?|commit|push|readme|keep (?:working|going)|continue|check|look`],
  es: [`conflictos?|contin[uú]a|revisa`],
  pt: [`conflitos?|verifique`],
  ko: [`커밋|충돌|계속|확인`],
  ja: [`コミット|コンフリクト|続け|確認`],
};

/** A question that asks for a change, and not for an answer. */
export const PROPOSES: Phrases = {
  en: [`(?:can|could|couldn'?t|can'?t|would|shall) (?:you|we)|(?:how|what) about|what if|maybe`],
  es: [`puedes|podr[ií]a(?:s|mos)|podemos|qu[eé] tal`],
  pt: [`pode|poderia|que tal`],
  ko: [`(?:줄래|주실래|할까|어때)`],
  ja: [`(?:もらえ|くれ)(?:る|ます)|どう`],
};

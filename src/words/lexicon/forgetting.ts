import type { Phrases } from '../phrases';

/** The person says that they are repeating themselves. A plain "as I said" is too mild to be here. */
export const REPEATING: Phrases = {
  en: [
    `(?:i|we)(?:'ve| have| had)? (?:already|just|literally|explicitly|specifically|clearly) (?:told you|asked you|said(?! (?:that )?(?:yes|so|hi)| (?:that|this|it) to ))`,
    `i(?:'ve| have)? (?:told|asked) you (?:not to|never|before|earlier|already|twice|(?:this|that) (?:before|earlier|already))`,
    `(?:^|[,:—-] |no |but )i(?:'ve)? told you(?! (?:wrong|the wrong|so))`,
    `i(?:'ve| have)? (?:said|explained|asked for) (?:this|that|it) (?:already|before|earlier|twice)`,
    `(?:^|no,? |but )i said (?:no|not|don't|do not|never|to)`,
    `(?:as|like) i (?:already told you|told you|said (?:before|earlier|already))`,
    `i(?:'ve| have)? (?:told you|said|asked)(?: [a-z]{2,4})? (?:two|three|four|five|\\d|several|many|multiple) times`,
    `we(?:'ve| have| had)? already (?:decided|agreed|settled|ruled (?:that|this|it) out|been (?:over|through) this)`,
    `(?:didn't|did not|haven't) (?:i|we) (?:already |just )?(?:tell you|told you|ask you|say|agree|decide)`,
    `we (?:agreed|decided) (?:not to|never to|against)|we (?:agreed|decided) [^.?!]{1,100}, remember`,
    `how many times (?:do|must|have|should) i (?:have to |need to )?(?:tell you|told you|say|said|repeat (?:myself|this|it|that)|ask(?:ed)? you)`,
    `(?:i keep|stop making me) (?:telling you|repeating myself|repeat myself)`,
    `for the (?:second|third|fourth|last|hundredth|nth) time[,:]`,
    `you(?:'ve| have)? (?:keep forgetting|forgot(?:ten)? (?:what|that) (?:i|we) (?:said|told|agreed|decided|asked))`,
    `(?:did|have) you (?:already )?forg[eo]t(?:ten)? (?:what|that) (?:i|we)`,
  ],
  es: [
    `ya te (?:lo )?(?:dije|ped[ií]|expliqu[eé]|(?:he|hab[ií]a) (?:dicho|pedido|explicado))`,
    `(?:^|[,:¡] ?|pero |si |como )te (?:lo )?(?:dije|he dicho|hab[ií]a dicho|acabo de decir|ped[ií] que no)`,
    `ya (?:lo )?(?:dije|decidimos|acordamos|quedamos en|(?:hab[ií]amos|hemos) (?:decidido|acordado|quedado))`,
    `te (?:lo )?(?:repito|vuelvo a (?:decir|repetir))`,
    `cu[aá]ntas veces (?:te |tengo que (?:dec|repet))[a-zí]{0,10}`,
    `¿no te (?:dije|ped[ií])`,
  ],
  pt: [
    `j[aá] (?:te |lhe )?(?:tinha |havia )?(?:disse|falei|expliquei|avisei)`,
    `j[aá] (?:(?:te|lhe) pedi|pedi (?:isso|para|pra|que))`,
    `eu (?:te|lhe) (?:disse|falei|avisei)`,
    `eu (?:disse|falei|pedi) (?:para|pra|que) n[aã]o`,
    `j[aá] (?:decidimos|combinamos|t[ií]nhamos (?:decidido|combinado))`,
    `quantas vezes (?:eu )?(?:tenho|preciso|vou ter) (?:que |de )?(?:te )?(?:dizer|falar|repetir)`,
  ],
  ko: [
    `(?:말했|말씀드렸|얘기했|이야기했|[라다]고 ?했|랬|기로 ?했|정했)(?:잖|자나|지 ?않)`,
    `(?:이미|아까|분명히?) ?(?:내가 |제가 )?(?:말했|말씀드렸|얘기했)(?:는데|어|습니다|다)`,
    `(?:말|마)라고 ?했(?:는데|지)`,
    `몇 ?번을? ?(?:말|얘기)`,
  ],
  ja: [
    `(?:言|(?<=と|って)い)(?:った|いました)(?:よね|でしょ|はず|じゃん|じゃない|だろ)`,
    `(?:さっき|先ほど|前に|すでに|既に)も(?:言|伝え)`,
    `(?:伝え|決め)(?:た|ました)(?:よね|でしょ|はず|じゃん)`,
    `何[度回]も?(?:言わせ|言えば|言って)`,
  ],
};

/** In the same sentence, these show that the earlier words were not said in this conversation, or are only an example. */
export const NOT_A_COMPLAINT: Phrases = {
  en: [
    `(?:said|this|that|it|you|decided|agreed) (?:in|on|at) (?:the|my|our|an?|that|another) (?:issue|ticket|pr|pull request|e-?mail|meeting|call|readme|docs?|comment|thread)`,
    `(?:if|when|unless|whether|says?|types?|writes?|phrases? like|such as)[,:]? (?:i|we)(?:'ve| have| had)? (?:already|just|told|said|asked|agreed|decided)`,
    `(?:decided|agreed|settled) [^.?!]{0,80}with (?:the|my|our) (?:client|customer|team|boss|manager|designer)`,
    `sorry(?!,? but)|my (?:bad|mistake)|i was wrong|changed my mind|scratch that|i know (?:that )?(?:i|we)`,
  ],
  es: [
    `en (?:el|la|mi|una?) (?:issue|ticket|incidencia|pr|correo|reuni[oó]n|readme|comentario)`,
    `perd[oó]na?|me equivoqu[eé]|s[eé] que`,
  ],
  pt: [
    `n[oa] (?:issue|ticket|pr|e-?mail|reuni[aã]o|readme|coment[aá]rio)`,
    `desculp[ae]|me enganei|sei que|(?:falei|disse|pedi) (?:com|ao|[aà]|pro|para [oa])`,
  ],
  ko: [`(?:이슈|티켓|메일|회의)에서|미안|죄송|^(?:네가|니가|너가) `],
  ja: [`(?:issue|イシュー|チケット|メール|会議)で|ごめん|すみません`],
};

import type { Phrases } from '../phrases';

// Elsewhere, as in "the file I told you about", the words only say which thing is meant.
const EN_CLAUSE = `(?<=^|[,:—-] |\\b(?:no|but|and|as|like|thought|because) )`;
// "As I said" and "again" are mild. They count only before an instruction.
const EN_ORDER = `[,:]? (?:please,? )?(?:do not|don't|dont|never|always|stop|only|use|no (?!rush|worries|problem))`;
const ES_ORDER = `[,:] (?:nunca|siempre|usa|no (?:uses|toques|hagas|cambies|quiero))`;
const PT_ORDER = `[,:] (?:nunca|sempre|use|n[aã]o (?:use|mexa|fa[cç]a|altere|quero))`;

/** The person says that they are repeating themselves: I told you, we agreed, I say it again, how many times. */
export const REPEATING: Phrases = {
  en: [
    `(?:i|we)(?:'ve| have| had)? (?:already|just|literally|explicitly|specifically|clearly) (?:told you|asked you|said(?! (?:that )?(?:yes|so|hi)| (?:that|this|it) to ))`,
    `i(?:'ve| have)? (?:told|asked) you (?:not to|never)`,
    `${EN_CLAUSE}i(?:'ve| have)? (?:told you|asked you|said|explained)(?: th(?:is|at)| it)? (?:before|earlier|already|twice|(?:two|three|four|five|\\d{1,3}|several|many|multiple) times)`,
    `${EN_CLAUSE}i(?:'ve)? (?:told (?:you|u)(?! (?:wrong|the wrong|so))|asked you (?:not )?to)`,
    `${EN_CLAUSE}i said,? (?:no(?! (?:rush|worries|problem))|not|don't|dont|do not|never|to|use|only)`,
    `(?:(?:as|like) i (?:said|mentioned)|^(?:once )?again(?=[,:])|^one more time(?=[,:]))${EN_ORDER}`,
    `we(?:'ve| have| had)? (?:already (?:decided|agreed|settled|discussed|ruled (?:that|this|it) out)|(?:already )?(?:(?:been|gone|went) (?:over|through)|talked about) this)`,
    `(?:thought|but) we(?:'d| had)? (?:agreed|decided)|we (?:agreed|decided) (?:not to|never to|against|[^.?!]{1,100}, remember)`,
    `(?:(?:did|have)n'?t (?:i|we)|(?:did|have) (?:i|we) not) (?:already |just )?(?:tell you|told you|ask you|say|agree|decide|discuss|go (?:over|through))`,
    `^i repeat[,:]|(?:i'll|i will|let me) (?:repeat myself|say (?:it|this) (?:again|once more|one more time))`,
    `(?:i keep|making me|i have to(?: keep)?) (?:telling you|reminding you|repeat(?:ing)? myself)`,
    `how many times (?:do|must|have|should) i (?:have to |need to )?(?:tell you|told you|say|said|repeat (?:myself|this|it|that)|ask(?:ed)? you)`,
    `for the (?:second|third|fourth|last|hundredth|nth) time[,:]|(?:second|third|fourth) time i(?:'m|'ve| am| have)? (?:tell|told|ask|say|said)[a-z]{0,3}`,
    `you keep forgetting|you (?:already )?forg[eo]t(?:ten)? (?:what|that) (?:i|we) (?:said|told|agreed|decided|asked)`,
  ],
  es: [
    `ya te (?:lo )?(?:dije|ped[ií]|expliqu[eé]|(?:he|hab[ií]a) (?:dicho|pedido|explicado))`,
    `(?<=^|[,:¡¿] ?|pero |si |como |¿no )te (?:lo )?(?:dije|he dicho|hab[ií]a dicho|acabo de decir|ped[ií] que)`,
    `ya (?:lo )?(?:dije|decidimos|acordamos|hablamos|quedamos en)|(?:hab[ií]amos|ya (?:lo )?hemos) (?:decidido|acordado|quedado)`,
    `te (?:lo )?(?:repito|vuelvo a (?:decir|repetir))|^(?:lo )?(?:repito|vuelvo a repetir)[,:]|^(?:otra vez|de nuevo|insisto|como dije)${ES_ORDER}`,
    `cu[aá]ntas veces (?:m[aá]s )?(?:te (?:lo |tengo|he )|tengo que (?:dec|repet))[a-zí]{0,10}|por (?:[uú]ltima|en[eé]sima|tercera) vez[,:]`,
  ],
  pt: [
    `j[aá] (?:te |lhe )?(?:tinha |havia )?(?:disse|dito|falei|falado|expliquei|avisei)|j[aá] (?:(?:te|lhe) pedi|pedi (?:isso|para|pra|que))`,
    `(?:eu|n[aã]o) (?:te|lhe) (?:disse|falei|avisei)|(?<=^|mas |, )(?:eu )?(?:te )?(?:disse|falei|pedi) (?:para|pra|que) (?:voc[eê] |vc )?n[aã]o`,
    `j[aá] (?:decidimos|combinamos|t[ií]nhamos (?:decidido|combinado))`,
    `^(?:eu )?(?:repito|vou repetir|repetindo)[,:]|vou (?:falar|dizer) (?:de novo|mais uma vez)|^(?:de novo|mais uma vez|novamente|como (?:eu )?(?:disse|falei))${PT_ORDER}`,
    `quantas vezes (?:eu )?(?:tenho|preciso|vou ter) (?:que |de )?(?:te )?(?:dizer|falar|repetir)|pela (?:[uú]ltima|terceira) vez[,:]`,
  ],
  ko: [
    `(?:말했|말씀드렸|얘기했|이야기했|[라다]고 ?했|랬|기로 ?했|정했)(?:잖|자나|지 ?않)`,
    `(?:이미|아까|전에|분명히?)도? ?(?:내가 |제가 )?(?:말했|말씀드렸|얘기했)(?:는데|어|습니다|다|지|듯)`,
    `[말마하달쓰]라(?:고 ?(?:말)?했(?:는데|지|을 ?텐데)|니까)`,
    `(?:번 ?더|다시(?: ?한 ?번)?|또|거듭|누차|계속) ?(?:말하|말씀드리|얘기하|강조하)(?:지만|는데)`,
    `몇 ?번(?:을|이나|째)? ?(?:말[해하했씀]|얘기)`,
  ],
  ja: [
    `(?:言|(?<=と|って)い)(?:った|いました)(?:よね|でしょ|はず|じゃん|じゃない|だろ)|[てで](?:って|と)言(?:った|いました|ってる)のに`,
    `(?:さっき|先ほど|前に|すでに|既に)も(?:言|伝え|お伝え)`,
    `(?:伝え|決め|お願いし|指示し)(?:た|ました)(?:よね|でしょ|はず|じゃん)`,
    `もう[一1][度回]言(?:う|います)(?:けど|が|ね|よ|。)|繰り返し(?:ますが|になりますが|になるけど)|^繰り返すけど`,
    `何[度回]も?(?:言わせ|言えば|言ったら|言ってい?(?:る|ます)|言うけど|言いますが)`,
  ],
};

/** In the same sentence, these show that the earlier words were not said in this conversation, or are only an example. */
export const NOT_A_COMPLAINT: Phrases = {
  en: [
    `(?:said|this|that|it|you|decided|agreed|discussed) (?:in|on|at) (?:the|my|our|an?|that|another) (?:issue|ticket|pr|pull request|e-?mail|meeting|call|readme|docs?|comment|thread)`,
    `(?:if|when|unless|whether|says?|types?|writes?|phrases? like|such as)[,:]? (?:i|we)(?:'ve| have| had)? (?:already|just|told|said|asked|agreed|decided)`,
    `(?:decided|agreed|settled|discussed|talked) [^.?!]{0,80}with (?:the|my|our) (?:client|customer|team|boss|manager|designer)`,
    `sorry(?!,? but)|my (?:bad|mistake)|i was wrong|changed my mind|scratch that|i know (?:that )?(?:i|we)`,
    `(?<!forg[eo]t |forgotten )what i (?:just )?(?:said|mentioned|explained)`,
  ],
  es: [
    `en (?:el|la|mi|una?) (?:issue|ticket|incidencia|pr|correo|reuni[oó]n|readme|comentario)|hablamos con`,
    `perd[oó]na?|me equivoqu[eé]|s[eé] que`,
  ],
  pt: [
    `n[oa] (?:issue|ticket|pr|e-?mail|reuni[aã]o|readme|coment[aá]rio)`,
    `desculp[ae]|me enganei|sei que|(?:falei|falado|disse|pedi) (?:com|ao|[aà]|pro|para [oa])`,
  ],
  ko: [`(?:이슈|티켓|메일|회의)에서|미안|죄송|(?:^| )(?:네가|니가|너가) .{0,40}[다라]고`],
  ja: [`(?:issue|イシュー|チケット|メール|会議)で|ごめん|すみません|(?:あなた|君|お前)が`],
};

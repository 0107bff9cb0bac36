import type { Phrases } from '../phrases';

/** The person says that they are turning to something else. */
export const NEW_TOPIC: Phrases = {
  en: [
    `(?:now|next|time)(?: for| on to|,|:)? something (?:completely |totally |entirely )?(?:different|else|new|unrelated)`,
    `(?:new|different|another|separate|unrelated|next) (?:topic|task|subject|question|thing|matter|feature)(?= ?[:,.;—-])`,
    `(?:chang(?:e|ing)|switch(?:ing)?) (?:of |the )?(?:topics?|subjects?|gears|tasks?)(?= ?[:,.;—-])`,
    `on (?:a different|another|an unrelated|a separate) (?:note|topic|subject)`,
    `^(?:(?:completely |totally )?unrelated|separately|off.topic|something (?:different|else)(?= ?:)|moving on)`,
  ],
  es: [
    `(?:otra|nueva) (?:cosa|tarea|pregunta)(?= ?[:,.;—-])`,
    `(?:otro|nuevo) (?:tema|asunto)(?= ?[:,.;—-])`,
    `cambi(?:o|ando|emos) de (?:tema|asunto|tarea)`,
    `pas(?:emos|ando|amos) a otr[ao]`,
    `ahora algo (?:totalmente |completamente )?(?:distinto|diferente)`,
  ],
  pt: [
    `(?:outra|nova) (?:coisa|tarefa|pergunta)(?= ?[:,.;—-])`,
    `(?:outro|novo) (?:assunto|t[oó]pico|tema)(?= ?[:,.;—-])`,
    `mud(?:ando|ar) de assunto`,
    `agora algo (?:totalmente |completamente )?diferente`,
  ],
  ko: [
    `(?:다른|새로운|새|별개의?) ?(?:주제|얘기|이야기|작업|질문|건)(?:인데|이야|입니다|[:,.])`,
    `(?:주제|화제)를? ?바꿔서`,
    `그건 그렇고`,
    `별개로`,
  ],
  ja: [`話(?:は|が)?変わ`, `別件`, `(?:別の|新しい)(?:話|タスク|作業|質問)(?:です|だけど|[:：、。])`, `ところで`],
};

/** A word that stands for what was just discussed. */
export const POINTS_BACK: Phrases = {
  en: [`it|that|this|these|those|them|same|again|too`],
  es: [`es[eoa]s?|esto|lo mismo|otra vez|de nuevo|[a-z]{0,12}[áéí][a-z]{1,8}[ae]l[oa]s?|hazlo`],
  pt: [`[dn]?iss?t?o|[dn]?ess[ea]s?|de novo|novamente`],
  ko: [`[이그저](?:거|것|걸|게|건|렇게|대로)|다시`],
  ja: [`[こそあ]れ|もう[一1]`],
};

/** How a prompt opens when it answers, objects or adds to the last turn. */
export const CARRIES_ON: Phrases = {
  en: [
    `^(?:yes|yeah|yep|no|nope|nah|but|and|or|so|also|then|wait|actually|hm+|oh|ah+|sorry|still|instead|why|it|that|those)`,
    `still|instead|as well|you (?:just|said|did|added|changed|wrote|mentioned)|the same|what about|are you sure`,
  ],
  es: [
    `^¿?(?:s[ií],|no,|pero|y|o|entonces|tambi[eé]n|adem[aá]s|espera|mejor|eso|por qu[eé])`,
    `sigue|todav[ií]a|en vez de|en lugar de|lo mismo|acabas de`,
  ],
  pt: [
    `^(?:sim|n[aã]o,|mas|e|ou|ent[aã]o|tamb[eé]m|isso|el[ea]|por que)`,
    `ainda|continua|em vez d[eoa]|ao inv[eé]s|o mesmo`,
  ],
  ko: [`^(?:응|네|어|아니)[ ,.]`, `^(?:그리고|그런데|근데|그럼|그러면|그래도|왜)`, `아직|여전히|대신|방금|아까`],
  ja: [`^(?:はい|いや|いいえ|でも|あと|じゃあ|それ|なぜ|なんで)`, `まだ|代わりに|さっき`],
};

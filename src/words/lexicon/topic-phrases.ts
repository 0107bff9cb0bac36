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
  en: [
    `it(?! (?:would be|possible))|that(?! (?:the|an?|our|my|we|i|there|when) )`,
    `this(?! (?:project|repo|repository|app|codebase|site))|these|those|them|same|again`,
  ],
  es: [`es[eoa]s?|esto|lo mismo|otra vez|de nuevo|[a-z]{0,12}[áéí][a-z]{1,8}[ae]l[oa]s?|hazlo`],
  pt: [`[dn]?iss?t?o|[dn]?ess[ea]s?|de novo|novamente`],
  ko: [`[이그저](?:거|것|걸|게|건|렇게|대로)|다시`],
  ja: [`[こそあ]れ|もう[一1]`],
};

/** How a prompt opens when it answers, objects, adds to the last turn or lays down a rule. */
export const CARRIES_ON: Phrases = {
  en: [
    `^(?:yes|yeah|yep|no|nope|nah|but|and|or|so|also|then|wait|actually|hm+|oh|ah+|sorry|still|instead|why|it(?! would be)|that|those)`,
    `still|(?<!^now .{0,120})instead|as well|you (?:just|said|did|added|changed|wrote|mentioned)|the same|what about|are you sure`,
    `(?:review|pr|another|more) comments?|feedback from|(?:tests?|ci|build|checks?) (?:is |are )?(?:now )?(?:fail(?:s|ed|ing)?|red|broken?)`,
    `^(?:please,? )?(?:never|always|don't|do not|from now on|remember|keep in mind)`,
  ],
  es: [
    `^¿?(?:s[ií],|no,|pero|y|o|entonces|tambi[eé]n|adem[aá]s|espera|mejor|eso|por qu[eé])`,
    `sigue (?:[a-z]{1,12}ndo|sin|igual)|todav[ií]a|en vez de|en lugar de|lo mismo|acabas de`,
    `^(?:por favor,? )?(?:nunca|siempre|a partir de ahora|recuerda)`,
  ],
  pt: [
    `^(?:sim|n[aã]o,|mas|e|ou|ent[aã]o|tamb[eé]m|isso|el[ea]|por que)`,
    `ainda|continua (?:[a-z]{1,12}ndo|sem|com)|em vez d[eoa]|ao inv[eé]s|o mesmo`,
    `^(?:por favor,? )?(?:sempre|a partir de agora|lembre)`,
  ],
  ko: [
    `^(?:응|네|어|아니)[ ,.]`,
    `^(?:그리고|그런데|근데|그럼|그러면|그래도|왜)`,
    `아직|여전히|대신|방금|아까|앞으로|항상|절대`,
  ],
  ja: [`^(?:はい|いや|いいえ|でも|あと|じゃあ|それ|なぜ|なんで)`, `まだ|代わりに|さっき|今後|必ず|絶対`],
};

/** The work that rounds off any task: its tests, documents, lint and release. */
export const ROUNDS_OFF: Phrases = {
  en: [
    `(?:add|write|update) (?:[a-z]{1,12} ){0,2}(?:tests?|docs|readme|changelog)`,
    `(?:fix|run|address) (?:[a-z]{1,12} ){0,2}(?:lint(?:er|ing)?|warnings|formatt(?:er|ing)|type ?check|conflicts)`,
    `bump (?:the )?version|(?:tag|cut|publish) (?:a|the) (?:new |next )?release`,
  ],
  es: [
    `(?:a[ñn]ade|agrega|escribe|actualiza) (?:[a-z]{1,12} )?(?:tests?|pruebas?|readme|documentaci[oó]n)`,
    `(?:arregla|corrige|pasa) (?:[a-z]{1,12} ){0,3}(?:lint(?:er)?|conflictos)|sube la versi[oó]n`,
  ],
  pt: [
    `(?:adicione|escreva|atualize) (?:[a-z]{1,12} )?(?:testes?|readme|documenta[cç][aã]o)`,
    `(?:corrija|resolva|rode) (?:[a-z]{1,12} ){0,3}(?:lint(?:er)?|conflitos)|suba a vers[aã]o`,
  ],
  ko: [`테스트[도를]? ?(?:추가|작성)|린트|버전을? ?올`],
  ja: [`テスト[もを](?:追加|書)|リント|バージョンを上げ`],
};

/** How a sentence asks for something, or asks a question. */
export const ASKS: Phrases = {
  en: [
    `^(?:(?:ok|okay|now|next|please|let's|lets)[,:]? ){0,3}(?:add|build|change|configure|convert|create|debug|design|draft|explain|find|fix|generate|implement|improve|install|investigate|make|migrate|optimi[sz]e|refactor|remove|rename|replace|rewrite|set up|translate|update|upgrade|write)`,
    `(?:can|could|would) you|please|help me|i(?:'d| would) like|(?:i|we) (?:want|need)|how (?:do|can|to|does)`,
    `^what(?: is|'s| are| does)`,
  ],
  es: [
    `^(?:(?:vale|ahora|por favor),? ){0,3}(?:a[ñn]ade|agrega|actualiza|arregla|cambia|configura|convierte|corrige|crea|diseña|escribe|expl[ií]ca(?:me)?|genera|haz|implementa|instala|investiga|migra|optimiza|refactoriza|traduce)`,
    `por favor|puedes|podr[ií]as|ay[uú]dame|quiero|necesito|me gustar[ií]a|vamos a|¿(?:c[oó]mo|qu[eé] es|cu[aá]l)`,
  ],
  pt: [
    `^(?:(?:agora|por favor),? ){0,3}(?:adicione|altere|atualize|configure|corrija|crie|escreva|explique|fa[cç]a|gere|implemente|instale|investigue|migre|otimize|refatore|traduza)`,
    `voc[eê] pode|me ajud[ae]|quero|preciso|gostaria|^(?:como|o que [eé]|qual)`,
  ],
  ko: [`줘|주세요|하세요|줄래|하자|싶[어은습]|어떻게|뭐야|무엇`],
  ja: [`ください|[しっい]て[。!！]?$|たい|ほしい|欲しい|教えて|とは|どうやって`],
};

/** A yes or a no at the start of a prompt. */
export const ANSWERS: Phrases = {
  en: [`^(?:yes|yeah|yep|sure|nope|nah|no(?=[,.!])|go (?:with|for)|option [a-e\\d])`],
  es: [`^(?:sí|si(?=[,.!])|dale|(?:la )?opci[oó]n [a-e\\d])`],
  pt: [`^(?:sim|n[aã]o(?=[,.!])|op[cç][aã]o [a-e\\d])`],
  ko: [`^(?:응|네|예|그래|아니|아니요)[ ,.]`, `^\\d번`],
  ja: [`^(?:はい|いいえ|いや|うん)`, `^\\d番`],
};

/** Handing in the work that was just done. */
export const HANDS_IN: Phrases = {
  en: [`commit|push|pr|pull request|ship`],
  es: [`commitea|pushea|s[uú]be(?:lo)?`],
  pt: [`commite|suba`],
  ko: [`커밋|푸[시쉬]`],
  ja: [`コミット|プッシュ`],
};

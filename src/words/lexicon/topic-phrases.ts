import type { Phrases } from '../phrases';

// Further into a clause, as in "when the user adds a new task", the words are about the product.
const CLAUSE = `(?<=^|[.,:;!。、—-] ?|(?:ok|okay|now|ahora|agora|이제|이번엔|이번에는) )`;
const PAUSE = `(?= ?[:,.;—]| -)`;

/** The person says that they are turning to something else. */
export const NEW_TOPIC: Phrases = {
  en: [
    `(?:now|next|time)(?: for| on to|,|:)? something (?:completely |totally |entirely )?(?:different|else|new|unrelated)`,
    `${CLAUSE}(?:an? )?(?:completely |totally )?(?:new|different|another|separate|unrelated|next) (?:topic|task|subject)${PAUSE}`,
    `${CLAUSE}(?:new|different|separate) (?:question|thing|feature)(?= ?:)`,
    `${CLAUSE}(?:let's )?(?:chang(?:e|ing)|switch(?:ing)?) (?:of |the )?(?:topics?|subjects?|gears|tasks?)${PAUSE}`,
    `(?:switch(?:ing)?|mov(?:e|ing) on) to something (?:completely |totally )?(?:different|unrelated)`,
    `on (?:a different|another|an unrelated|a separate) (?:note|topic|subject)`,
    `^(?:(?:completely |totally )?unrelated|separately|off.topic|something (?:different|else)(?= ?:)|moving on)`,
  ],
  es: [
    `${CLAUSE}(?:(?:otra|nueva) (?:cosa|tarea|pregunta)|(?:otro|nuevo) (?:tema|asunto))${PAUSE}`,
    `${CLAUSE}cambi(?:o|ando|emos) de (?:tema|asunto|tarea)`,
    `pas(?:emos|ando) a otr[ao]|ahora algo (?:totalmente |completamente )?(?:distinto|diferente)`,
  ],
  pt: [
    `${CLAUSE}(?:(?:outra|nova) (?:coisa|tarefa|pergunta)|(?:outro|novo) (?:assunto|t[oó]pico|tema))${PAUSE}`,
    `mud(?:ando|ar) de assunto|agora algo (?:totalmente |completamente )?diferente`,
  ],
  ko: [
    `${CLAUSE}(?:다른|새로운|새|별개의?) ?(?:주제|얘기|이야기|작업|질문|건)(?:인데|이야|입니다|[:,.])`,
    `(?:주제|화제)를? ?바꿔서|그건 그렇고|^(?:[이그](?:건|거랑|것과) )?별개로`,
  ],
  ja: [`話[はが]?変わ|別件|^ところで`, `${CLAUSE}(?:別の|新しい)(?:話|タスク|作業|質問)(?:です|だけど|[:：、。])`],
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
  ja: [`[こそあ]れ|[こそ]の(?!プロジェクト|リポジトリ|アプリ)|もう[一1]`],
};

/** How a prompt opens when it answers, objects, adds to the last turn or lays down a rule. */
export const CARRIES_ON: Phrases = {
  en: [
    `^(?:no|but|and|or|also|wait|actually|hm+|oh|ah+|sorry|why|(?:ok,? |okay,? )?so)`,
    `^(?:can|could) (?:we|you) also|still|(?<!^now .{0,120})instead|as well|the same|are you sure`,
    `^(?:please,? )?(?:never|always|don't|do not|from now on|remember)`,
  ],
  es: [
    `^¿?(?:pero|y|o|entonces|tambi[eé]n|adem[aá]s|espera|mejor|por qu[eé])`,
    `sigue (?:[a-z]{1,12}ndo|sin|igual)|todav[ií]a|en vez de|en lugar de|lo mismo`,
    `^(?:por favor,? )?(?:nunca|siempre|a partir de ahora|recuerda)`,
  ],
  pt: [
    `^(?:mas|e|ou|ent[aã]o|tamb[eé]m|el[ea]|por que)`,
    `ainda|continua (?:[a-z]{1,12}ndo|sem|com)|em vez d[eoa]|o mesmo`,
    `^(?:por favor,? )?(?:sempre|a partir de agora|lembre)`,
  ],
  ko: [`^(?:그리고|그런데|근데|그럼|그러면|그래도|왜)`, `아직|여전히|대신|방금|아까|앞으로|항상|절대`],
  ja: [`^(?:でも|あと|じゃあ|なぜ|なんで)`, `まだ|代わりに|さっき|今後|必ず|絶対`],
};

/** What rounds off any task: its tests, documents, lint and review. */
export const ROUNDS_OFF: Phrases = {
  en: [`tests?|ci|docs|documentation|readme|changelog|lint(?:er|ing)?|conflicts?|pr|review`],
  es: [`pruebas?|documentaci[oó]n|conflictos?`],
  pt: [`testes?|documenta[cç][aã]o|conflitos?`],
  ko: [`테스트|문서|린트|리뷰`],
  ja: [`テスト|ドキュメント|リント|レビュー`],
};

/** How a sentence asks for something, or asks a question. */
export const ASKS: Phrases = {
  en: [
    `^(?:(?:ok|okay|now|next|please)[,:]? ){0,3}(?:let'?s|add|build|change|configure|convert|create|debug|design|draft|explain|find|fix|generate|implement|improve|install|investigate|make|migrate|move|optimi[sz]e|refactor|remove|rename|replace|rewrite|set up|translate|update|upgrade|write)`,
    `(?:can|could|would) you|please|help me|i(?:'d| would) like|(?:i|we) (?:do |just |also )?(?:want|need)|how (?:do|can|to|does)`,
    `^what(?: is|'s| are| does)`,
  ],
  es: [
    `^(?:(?:vale|ahora|por favor),? ){0,3}(?:a[ñn]ade|agrega|actualiza|arregla|cambia|configura|convierte|corrige|crea|diseña|escribe|expl[ií]ca(?:me)?|genera|haz|implementa|instala|investiga|migra|optimiza|refactoriza|traduce)`,
    `por favor|puedes|podr[ií]as|ay[uú]dame|quiero|necesito|me gustar[ií]a|vamos a|¿(?:c[oó]mo|qu[eé] es|cu[aá]l)`,
  ],
  pt: [
    `^(?:(?:agora|por favor),? ){0,3}(?:adicione|altere|atualize|configure|corrija|crie|escreva|execute|explique|fa[cç]a|gere|implemente|instale|investigue|migre|otimize|refatore|traduza)`,
    `voc[eê] pode|me ajud[ae]|quero|preciso|gostaria|vamos|^(?:como|o que [eé]|qual)`,
  ],
  ko: [`줘|주세요|하세요|줄래|하자|싶[어은습]|어떻게|뭐야|무엇`],
  ja: [`ください|[しっい]て[。!！]?$|たい|ましょう|しよう|ほしい|欲しい|教えて|とは|どうやって`],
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

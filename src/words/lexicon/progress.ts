import type { Phrases } from '../phrases';

const only = (words: string): string => `^(?:(?:${words}) ?)+$`;

/** A whole clause that only thanks or approves. */
export const THANKS: Phrases = {
  en: [
    only(
      `thanks?(?: you)?(?: (?:so|very) much| a lot| again| for (?:that|this|the help))?|many thanks|thx|ty|cheers|ok(?:ay)?|alright|got it|understood|noted|cool|nice|great|good|perfect|awesome|excellent|lgtm|(?:looks|sounds) (?:good|great)|makes sense|work|job|well done|that's (?:great|perfect)|appreciate it`,
    ),
  ],
  es: [
    only(`(?:muchas |mil )?gracias|ok|vale|perfecto|genial|excelente|entendido|(?:muy )?bien|de acuerdo|buen trabajo`),
  ],
  pt: [only(`(?:muito )?obrigad[oa]|valeu|ok|beleza|perfeito|[oó]timo|legal|show|entendi|certo|(?:muito )?bom`)],
  ko: [
    only(
      `(?:정말 )?(?:고마워요?|고맙습니다|감사(?:합니다|해요?)?)|좋(?:아요?|네요?|습니다)|알겠(?:어요?|습니다)|수고(?:했어요?|하셨습니다)|오케이|ㄱㅅ`,
    ),
  ],
  ja: [
    only(
      `(?:どうも)?ありがとう?(?:ございま(?:す|した))?|了解(?:です|しました)?|わかりました|いいね|いいですね|完璧(?:です)?|助か(?:った|りました)`,
    ),
  ],
};

/** A whole clause that only says to go on. */
export const ONLY_GOES_AHEAD: Phrases = {
  en: [
    only(
      `yes|yeah|yep|sure|ok(?:ay)?|please|continue|go (?:on|ahead)|carry on|keep going|proceed|(?:let's )?do (?:it|that)`,
    ),
  ],
  es: [only(`s[ií]|vale|por favor|contin[uú]a|sigue|adelante|dale|hazlo`)],
  pt: [only(`sim|por favor|pode|continu(?:e|ar)|seguir|prossiga`)],
  ko: [only(`네|응|예|그래|(?:계속|진행)(?: ?(?:해|하세요|하자))?(?: ?(?:줘|주세요))?`)],
  ja: [only(`はい|うん|お願いします|(?:続け|進め)て(?:ください)?`)],
};

/** How a message opens when it takes up unfinished work. */
export const RESUMES: Phrases = {
  en: [
    `^(?:(?:ok|yes|sorry|please),? )*(?:continue|resume|carry on|keep (?:going|working)|try again)`,
    `^\\w+ the (?:pending|next|remaining) \\w+ (?:from|in) th(?:is|e) hand-?off`,
  ],
  es: [`^(?:(?:vale|s[ií]|por favor),? )*(?:contin[uú]a con|sigue con|retoma)`],
  pt: [`^(?:(?:sim|pode|por favor),? )*(?:continu(?:e|ar)|retome)`],
  ko: [`계속 ?(?:해|진행)|이어서`],
  ja: [`続けて|続きを|再開`],
};

/** Claude says what it is about to do. */
export const ANNOUNCES: Phrases = {
  en: [
    `let me(?! know)|^(?:now,? |next,? |first,? )?(?:i'll|i will|i'm going to|i need to|let's)(?! wait| let you know)|^now (?:update|add|run|fix)`,
  ],
  es: [`d[eé]jame|^(?:ahora |primero )?voy a`],
  pt: [`deixe?-me|^(?:agora |primeiro )?vou`],
  ko: [`(?<![좋알])겠습니다[.!]?$`],
  ja: [`(?:し|み|見|進め|調べ)ます。?$`],
};

/** A title, or the lead into a list, over what is still to do. */
export const NEXT_HEADING: Phrases = {
  en: [
    `next steps?|^\\W{0,6}(?:next(?: up)?|up next|what's next|remaining|still open|pending|to.?dos?|follow.?ups?|not (?:yet )?done(?: yet)?)\\W{0,3}$`,
    `(?:remaining|outstanding|open|pending) (?:work|tasks?|steps?|items)|what(?:'s| is) left|what remains|(?:left|still) to do|(?:steps|things|tasks|items) (?:remain|(?:are )?left)|(?:you|we)(?:'ll| will| still)+ need to:|^next,? i(?:'ll| will):`,
  ],
  es: [
    `(?:pr[oó]ximos?|siguientes?) pasos?|pasos siguientes|(?:queda|falta) por hacer|lo que (?:queda|falta)|^\\W{0,6}(?:tareas |queda )?pendientes?\\W{0,3}$`,
  ],
  pt: [
    `pr[oó]xim[oa]s? (?:passos?|etapas?)|o que falta|ainda falta|^\\W{0,6}(?:tarefas )?(?:pendentes?|pend[eê]ncias)\\W{0,3}$`,
  ],
  ko: [`다음 ?(?:단계|작업|할 ?일)|남은 (?:작업|일|할 ?일|단계)`],
  ja: [`次の(?:ステップ|手順|作業)|残りの?(?:作業|タスク)|残(?:作業|タスク)|今後の作業`],
};

/** A sentence that states a step still to be taken. */
export const NEXT_SENTENCE: Phrases = {
  en: [
    `^(?:the )?next(?: steps?| up)?(?::| is| are| would be| will be)|^next,? (?:i|we|you)|^remaining(?: \\w{1,12})?:`,
    `still needs? to|(?<!\\(or )(?:you|we)(?:'ll| will) need to|(?:what's|all that's) left is|what remains is|^still to do`,
  ],
  es: [`^(?:el )?(?:siguiente|pr[oó]ximo) paso|^(?:solo|a[uú]n|todav[ií]a) (?:falta|queda)|^queda pendiente`],
  pt: [`^(?:o )?pr[oó]ximo passo|^(?:s[oó]|ainda) (?:falta|precisa)`],
  ko: [`^다음 ?(?:단계|작업)(?:[는은:]|로)|^남은 (?:작업|일)[은:]`],
  ja: [`^次の(?:ステップ|作業)[は:：]|^残りの?(?:作業|タスク)[は:：]`],
};

/** A reply's last words leave the next move to the user. */
export const HANDS_OVER: Phrases = {
  en: [
    `^(?:now |please )?try (?!to)|ready (?:to|for) (?:commit|push|merge|deploy|review)|let me know (?:what|which|when|once|how)`,
  ],
  es: [`^(?:ahora )?prueba (?:a|de nuevo|ahora)`],
  pt: [`^(?:agora )?(?:tente|teste) (?:novamente|agora)`],
  ko: [`(?:실행|확인|테스트)해 ?(?:보세요|주세요)`],
  ja: [`(?<!教え|言っ)てください`],
};

/** A closing question that leaves nothing open. */
export const ASKS_FOR_MORE: Phrases = {
  en: [
    `anything else|something else you|^what(?:'s| is) next\\?|what would you like (?:me )?to (?:do|work on)|how can i help`,
  ],
  es: [`algo m[aá]s`],
  pt: [`mais alguma coisa|algo mais`],
  ko: [`더 필요한|다른 .{0,12}있으`],
  ja: [`他に(?:何|も)`],
};

/** The user says no, or asks for another way. */
export const OBJECTS: Phrases = {
  en: [
    `^(?:no|nope|nah|stop)|don't|do not|never(?! mind)|let's not|shouldn't|must not|instead|rather|wrong|^(?:please |just )?(?:use|keep|leave)`,
  ],
  es: [`^no|nunca|en (?:vez|lugar) de|mejor|^(?:usa|deja|mant[eé]n)`],
  pt: [`^n[aã]o|nunca|em vez d[eoa]|ao inv[eé]s|^(?:use|deixe|mantenha)`],
  ko: [`^아니|지 ?마|말고|대신|안 ?돼`],
  ja: [`^いや|^いいえ|ないで|たくない|代わりに|ではなく|やめ|だめ|ダメ`],
};

/** The user only puts something off. */
export const NOT_YET: Phrases = {
  en: [`yet|first|wait|for now`],
  es: [`todav[ií]a|a[uú]n|primero|espera`],
  pt: [`ainda|primeiro|espere`],
  ko: [`아직|먼저|잠깐`],
  ja: [`まだ|先に|待って`],
};

/** Taking a change back. */
export const UNDOES: Phrases = {
  en: [
    `revert(?:ing|ed)?|undo(?:ing)?|roll(?:ing)? (?:\\w{1,5} )?back|rollback|(?:go|put it|change it) back|discard(?:ing)?`,
  ],
  es: [`revert(?:ir|irlo)|reviert[eo](?:lo)?|desha(?:z|zlo|cer|go)`],
  pt: [`revert(?:er|a|endo)|desfa(?:zer|[cç]a)`],
  ko: [`되돌|롤백|원복`],
  ja: [`戻[しす]|リバート|取り消`],
};

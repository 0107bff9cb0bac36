import type { Phrases } from '../phrases';

/** Before a colon, these say that someone else's text follows. */
export const INTRODUCES_PASTE: Phrases = {
  en: [
    `(?:review(?:er)?s?|feedback|comments?|e-?mail|message|logs?|output|errors?|warnings?|console|trace|report|docs? page|article)(?: [^ ]+){0,5} ?:`,
    `(?:says?|said|wrote|writes|replied|sent|suggests?|suggested|got|getting|found|received)(?: me| us| this| the following| these)? ?:`,
  ],
  es: [
    `revisi[oó]n|comentarios?|correo|mensaje|registro|salida|errore?s?|avisos?|(?:dice|dijo|escribi[oó])(?: esto)? ?:`,
  ],
  pt: [`revis[aã]o|coment[aá]rios?|mensagem|sa[ií]da|erros?|avisos?|(?:diz|disse|escreveu)(?: isso| isto)? ?:`],
  ko: [`리뷰|피드백|코멘트|댓글|메일|메시지|로그|출력|에러|오류|경고`],
  ja: [`レビュー|フィードバック|コメント|メール|メッセージ|ログ|出力|エラー|警告|指摘`],
};

/** Before a colon, these say that the user's own wishes follow, although they are about errors or messages. */
export const INTRODUCES_OWN_WORDS: Phrases = {
  en: [
    `rules?|conventions?|requirements?|my (?:feedback|comments|review)|^(?:about|for|regarding|in|on|when)|commit messages?|error (?:handling|messages)|never|always`,
  ],
  es: [`reglas?|requisitos|^(?:sobre|para|en)|mis comentarios`],
  pt: [`regras?|^(?:n[oa]s?|em)|meus coment[aá]rios`],
  ko: [`규칙|요구 ?사항`],
  ja: [`ルール|規則|要件|について`],
};

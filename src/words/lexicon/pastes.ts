import type { Phrases } from '../phrases';

/** In a line that ends with a colon, these say that someone else's text follows. */
export const INTRODUCES_PASTE: Phrases = {
  en: [
    `review(?:er)?s?|feedback|comments?|e-?mail|message|logs?|output|errors?|warnings?|console|trace|report|docs? page|article|issue says`,
    `(?:says?|said|wrote|writes|replied|sent|suggests?|suggested|got|getting|found|received)(?: me| us| this| the following| these)? ?:`,
  ],
  es: [
    `revisi[oó]n|comentarios?|correo|mensaje|registro|salida|errore?s?|avisos?|(?:dice|dijo|escribi[oó])(?: esto)? ?:`,
  ],
  pt: [`revis[aã]o|coment[aá]rios?|mensagem|sa[ií]da|erros?|avisos?|(?:diz|disse|escreveu)(?: isso| isto)? ?:`],
  ko: [`리뷰|피드백|코멘트|댓글|메일|메시지|로그|출력|에러|오류|경고`],
  ja: [`レビュー|フィードバック|コメント|メール|メッセージ|ログ|出力|エラー|警告|指摘`],
};

import type { Phrases } from '../phrases';

/** Before a colon, these say that someone else's text follows. */
export const INTRODUCES_PASTE: Phrases = {
  en: [
    `(?:review(?:er)?s?|feedback|comments?|e-?mail|message|logs?|output|errors?|warnings?|console|trace|report|(?:docs?|man) page|article)(?: [^ ]+){0,5} ?:`,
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

/** With no colon, a message's first line may still show that the rest is someone else's text. */
export const POINTS_AT_PASTE: Phrases = {
  en: [
    `(?:this|these|the following|here(?:'s| is| are)(?: the| an?| some)?|got an?)(?: [^ ]+)? (?:review|feedback|comments|e-?mail|docs? page|article)|pasted? (?:it )?below`,
  ],
  es: [
    `(?:est[ea]s?|siguientes?|aqu[ií] (?:est[aá]|va|tienes) (?:el|la)) (?:revisi[oó]n|comentarios|correo|art[ií]culo)`,
  ],
  pt: [`(?:es[st][ea]s?|seguintes?|segue(?: [oa]s?)?) (?:revis[aã]o|review|coment[aá]rios|e-?mail|artigo)`],
  ko: [`(?:아래|다음)(?:는|은|의)? ?(?:리뷰|피드백|메일)|(?:리뷰|피드백|메일)[이가를을]? ?(?:왔|받았)`],
  ja: [`(?:以下|次|この)[のは]?(?:レビュー|指摘|メール|記事)|(?:レビュー|指摘|メール)[がを]?(?:来|き|もら)`],
};

/** Words that a person uses, and a program's output does not. */
export const SPEAKS: Phrases = {
  en: [`i|we|my|our|let'?s|(?:can|could) you|^(?:also|and|but|never|always)`],
  es: [`quiero|necesito|tengo|puedes|pero|tambi[eé]n|^(?:nunca|siempre)`],
  pt: [`eu|quero|preciso|gostaria|por[eé]m|tamb[eé]m|^sempre`],
  ko: [`(?:줘|요|마|어|자)[.?!]?$`],
  ja: [`(?:て|たい|けど|ないで|ですか)[。？]?$`],
};

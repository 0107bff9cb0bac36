import type { Message } from '../dialogue/turns';
import { quotation, type Line } from '../document/line';
import { t } from '../l10n/t';
import { subjectOf } from '../topics/subject';
import { ASKS_CHORE, SUGGESTS } from '../words/lexicon/settling';
import { says } from '../words/phrases';
import { agrees } from './chosen';

const LONGEST_IDEA = 1200;
const TERMS_OF_AN_IDEA = 2;
const REPLY_CHARS = 4000;

/** Whether a message puts forward a way to do the work: "What if we…", "How about…". */
export function proposes({ words }: Message): boolean {
  return words.length <= LONGEST_IDEA && says(SUGGESTS, words) && !says(ASKS_CHORE, words.slice(0, 60));
}

/** The user's own idea with their go-ahead, if Claude's last reply was still about it. */
export function ideaAgreedTo(idea: Message, { words, at }: Message, reply: string): Line[] {
  const [answer = ''] = words.split('\n');
  if (!agrees(answer) || answer.length > LONGEST_IDEA) return [];
  const discussed = subjectOf(reply.slice(-REPLY_CHARS));
  if (subjectOf(idea.words).filter((term) => discussed.includes(term)).length < TERMS_OF_AN_IDEA) return [];
  const quoted = quotation(idea.words.replaceAll('\n', ' '));
  const text = t('The user proposed {0}, and after talking it over said {1}', quoted, quotation(answer));
  return [{ section: 'decisions', text, source: 'said', line: at.line, time: at.timestamp }];
}

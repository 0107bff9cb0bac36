import { baseName } from '../../text/paths';
import { sentencesOf } from '../../words/sentences';
import { has } from '../cues/match';
import { isQuestion, leadsOn, trimmed, weightOf } from '../reading/prose';
import type { Purpose } from '../reading/purpose';
import { reportIn } from './report';

/** A longer request does not name a piece of work. */
const ASKED_CHARS = 120;

/** A request, and what was edited for it. */
export interface Turn {
  request: string;
  edited: Set<string>;
  editedAt: number;
  /** The cause that Claude named before it edited, or else the purpose that it gave. */
  cause?: string;
  purpose?: Purpose;
  closing?: string;
}

/** What Claude said was wrong and was changed. */
export function accountOf({ edited, cause }: Turn, closing = ''): string | undefined {
  const report = reportIn(closing, [...edited].slice(-20).map(baseName));
  return cause && report && !has(report, 'cause') ? `${cause} ${report}` : (report ?? cause);
}

/** The sentence that asked for the work. Rules and choices have their own section, which knows when they are reversed. */
export function askedIn({ request }: Turn): string | undefined {
  const sentences = sentencesOf(request).map(trimmed);
  return sentences.find(
    (sentence) =>
      sentence.length <= ASKED_CHARS &&
      weightOf(sentence) > 0 &&
      !leadsOn(sentence) &&
      !has(sentence, 'rule', 'choice', 'yes', 'no') &&
      (has(sentence, 'request', 'polite') ||
        (sentences.length === 1 && (isQuestion(sentence) || !has(sentence, 'personal', 'observation')))),
  );
}

/** What a turn set out to do, in the person's words or else in Claude's. */
export function aimOf(turn: Turn): string | undefined {
  const asked = askedIn(turn);
  return asked && has(asked, 'request', 'polite') ? `“${asked}”` : turn.purpose?.();
}

export function withFiles(account: string, { edited }: Turn): string {
  const names = [...new Set([...edited].map(baseName))];
  if (names.some((name) => account.includes(name))) return account;
  const shown = names.slice(0, 3).map((name) => `\`${name}\``);
  return `${account} (${shown.join(', ')}${names.length > 3 ? ` +${names.length - 3}` : ''})`;
}

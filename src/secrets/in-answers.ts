import { looksAtLeast, type Look } from './judge';
import { labelsIn, type Kind } from './labels';
import { MASK } from './values';

const LONGEST_ANSWER = 400;
/** Of a long reply, only the end asks. */
const QUESTION_CHARS = 200;
/** An answer of one word has to show less than a word in a sentence, which must look random. */
const LEAST_LOOK: Record<Kind, Look> = { password: 'number', pass: 'mixed', token: 'mixed', key: 'random' };

/** An answer without the secret that its question or command asked for. Apart from that, nothing would mark it as one. */
export function maskedAnswer(question: string, answer: string): string {
  if (answer.length > LONGEST_ANSWER) return answer;
  const words = answer.match(/[^\s"'`]+/g) ?? [];
  const isOneWord = words.length === 1;
  const candidates = words.filter((word) => looksAtLeast(word, isOneWord ? 'number' : 'random'));
  if (candidates.length === 0) return answer;
  const labels = labelsIn(question.slice(-QUESTION_CHARS));
  const isSecret = (word: string): boolean =>
    labels.some(({ kind }) => (isOneWord ? looksAtLeast(word, LEAST_LOOK[kind]) : kind !== 'key'));
  return candidates.filter(isSecret).reduce((text, secret) => text.replaceAll(secret, MASK), answer);
}

/** The same for a command that prints one value, such as `echo $DB_PASSWORD`. A count is none. */
export function maskedOutput(command: string, output: string): string {
  const isOneValue = output.length <= LONGEST_ANSWER && /^\s*\S+\s*$/.test(output);
  return isOneValue && /\p{L}/u.test(output) ? maskedAnswer(command, output) : output;
}

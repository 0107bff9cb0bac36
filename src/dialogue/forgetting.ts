import { NOT_A_COMPLAINT, REPEATING } from '../words/lexicon/forgetting';
import { says } from '../words/phrases';
import { sentencesOf } from '../words/sentences';
import { typedAtStart } from './typed';

const QUOTED =
  /`[^`\n]{1,300}`|"[^"\n]{1,300}"|“[^”\n]{1,300}”|«[^»\n]{1,300}»|[「『][^」』\n]{1,300}[」』]|(?<!\w)['‘][^\n]{1,300}?['’](?!\w)/g;

/** Whether the person says that they are repeating themselves, in their own words and not in a quotation. */
export function repeatsEarlierWords(text: string): boolean {
  const spoken = typedAtStart(text).words.replace(QUOTED, '""');
  return sentencesOf(spoken).some((sentence) => says(REPEATING, sentence) && !says(NOT_A_COMPLAINT, sentence));
}

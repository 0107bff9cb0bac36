import { excerpt } from '../../text/excerpt';
import { has, hasKnownWords } from '../cues/match';
import { isTitled, passagesOf } from '../reading/passages';
import { closed, isStatement, trimmed, weightOf } from '../reading/prose';

const REPORT_CHARS = 340;

/** What a turn's closing words say was wrong and was changed, without their claims of success. */
export function reportIn(closing: string, files: string[]): string | undefined {
  const sentences = passagesOf(closing).flatMap(({ sentences, level, heading }) =>
    level || isTitled(heading, 'nextHeading', 'optionsHeading') ? [] : sentences.slice(0, 2),
  );
  const tellsChange = (sentence: string, at: number): boolean =>
    has(sentence, 'did', 'nowDoes', 'cause', 'remedy') ||
    files.some((name) => sentence.includes(name)) ||
    (at === 0 && !hasKnownWords(closing));
  let report = '';
  for (const [at, sentence] of sentences.entries()) {
    if (!tellsChange(sentence, at) || weightOf(sentence) < 3) continue;
    if (!isStatement(sentence) || has(sentence, 'claim', 'offer', 'next', 'intent')) continue;
    const longer = `${report} ${closed(trimmed(sentence))}`;
    if (report !== '' && longer.length > REPORT_CHARS) break;
    report = longer;
  }
  return report === '' ? undefined : excerpt(report, REPORT_CHARS);
}

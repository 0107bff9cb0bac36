import { quotation } from '../document/line';
import { t } from '../l10n/t';
import { detached, oneLine } from '../text/excerpt';
import { sentencesOf } from '../words/sentences';

const END_CHARS = 4000;

/**
 * Someone's words as a quotation. Past the limit, whole sentences from their start and their end are quoted apart,
 * with ` … ` between. It is empty if not even one sentence fits.
 */
export function quoted(words: string, maxChars: number): string {
  if (words.length <= maxChars) return words.trim() === '' ? '' : detached(quotation(oneLine(words)));
  const first = fitting(sentencesOf(words.slice(0, END_CHARS)).slice(0, -1), maxChars * 0.6).join(' ');
  const ending = sentencesOf(words.slice(-END_CHARS)).slice(1).reverse();
  const last = fitting(ending, maxChars * 0.35)
    .reverse()
    .join(' ');
  if (first === '' && last === '') return '';
  return detached(
    [first, last]
      .map((part) => part && quotation(oneLine(part)))
      .join(' … ')
      .trim(),
  );
}

function fitting(sentences: string[], maxChars: number): string[] {
  let length = 0;
  return sentences.filter((sentence) => (length += sentence.length + 1) <= maxChars);
}

/** A quotation, with the place of what it leaves out. */
export function withPlace(quote: string, line: number | null, hasMore = false): string {
  if (quote === '') return t('(see line {0} of the transcript)', line ?? '?');
  const isPart = hasMore || /^… | … “|” …$/.test(quote);
  return isPart ? `${quote} ${t('(more at line {0} of the transcript)', line ?? '?')}` : quote;
}

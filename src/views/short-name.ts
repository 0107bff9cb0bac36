import { excerpt } from '../text/excerpt';
import { subjectOf } from '../topics/subject';
import { termsOf } from '../words/terms';

/** A session's name for a narrow row. If it is too long, its little words go first, and then those of any task. */
export function shortName(name: string, maxChars: number): string {
  if (name.length <= maxChars) return name;
  const words = name.replaceAll('…', '').split(' ');
  const telling = words.filter((word) => termsOf(word).size > 0 || /\d/.test(word));
  const subject = telling.filter((word) => subjectOf(word).length > 0 || /\d|[A-Z]{2}/.test(word));
  const kept = telling.join(' ').length <= maxChars || subject.length < 2 ? telling : subject;
  return excerpt(kept.join(' ').replace(/[.,:;]$/, '') || name, maxChars);
}

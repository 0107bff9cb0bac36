import { excerpt } from '../../text/excerpt';
import { lazy } from '../../text/lazy';
import { termsOf } from '../../words/terms';
import { has, withoutOpening } from '../cues/match';
import { listAt, passagesOf } from './passages';
import { capitalised, closed, isQuestion, leadsOn, trimmed, weightOf } from './prose';

const PURPOSE_CHARS = 200;

export type Purpose = () => string | undefined;

export function lazyPurpose(ending: string): Purpose {
  return lazy(() => purposeIn(ending));
}

/** What the end of a reply gives as the purpose of the call that follows it: the step, after its ground if it has one. */
function purposeIn(ending: string): string | undefined {
  const passages = passagesOf(ending);
  const at = passages.findLastIndex(({ marker, level }) => !marker && !level);
  const [last = '', before = ''] = passages[at]?.sentences.slice(-2).reverse() ?? [];
  const announced = closed(withoutOpening('intent', trimmed(last)) || last);
  const step =
    leadsOn(last) && weightOf(last) < 2
      ? listAt(passages, at + 1)
      : has(last, 'intent')
        ? capitalised(announced)
        : announced;
  const tells = (sentence: string): boolean => weightOf(sentence) >= 2 && !isQuestion(sentence);
  const isStep = tells(step) && !has(last, 'narration');
  const terms = termsOf(step);
  const isGround =
    tells(before) &&
    !has(before, 'narration', 'intent') &&
    (has(before, 'cause', 'reason', 'negation') ||
      (!isStep && before.includes('`')) ||
      (isStep && [...termsOf(before)].some((term) => terms.has(term))));
  const told = [isGround && trimmed(before), isStep && step].filter((sentence) => sentence !== false);
  const whole = told.join(' ');
  return whole === '' ? undefined : excerpt(whole.length > PURPOSE_CHARS ? (told.at(-1) ?? '') : whole, PURPOSE_CHARS);
}

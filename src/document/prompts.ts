import { currentLanguage, t } from '../l10n/t';
import { excerpt, oneLine } from '../text/excerpt';
import { HEADINGS } from './headings';
import { goalOf, linesIn, type Summary } from './summary';

/** The longest paste that Claude Code's terminal still takes for a command. */
export const SHORT_FORM_CHARS = 800;
const SHORT_GOAL_CHARS = 240;
export const COMPACT_PREFIX = '/compact ';

/** A `/compact` on one line that survives being pasted once: the goal, what else fits, and where to read the rest. */
export function shortCommand(summary: Summary, snapshotPath: string | undefined): string {
  const words = HEADINGS[currentLanguage()];
  const ending = oneLine(
    snapshotPath === undefined
      ? t('Keep every decision and dead end word for word.')
      : t(
          'Keep every decision and dead end word for word, and end with the order to read {0} before going on.',
          snapshotPath,
        ),
  );
  const goal = goalOf(summary);
  const candidates = [
    ...(goal === undefined ? [] : [`${words.goal}: ${excerpt(goal, SHORT_GOAL_CHARS)}`]),
    ...linesIn(summary, 'pending')
      .slice(0, 1)
      .map(({ text }) => `${words.pending}: ${text}`),
    ...linesIn(summary, 'decisions').map(({ text }) => `${words.decisions}: ${text}`),
    ...linesIn(summary, 'doNotRepeat').map(({ text }) => `${words.doNotRepeat}: ${text}`),
  ];
  let command = COMPACT_PREFIX;
  for (const candidate of candidates) {
    const longer = `${command}${candidate} | `;
    if (longer.length + ending.length <= SHORT_FORM_CHARS) command = longer;
  }
  return excerpt(command + ending, SHORT_FORM_CHARS);
}

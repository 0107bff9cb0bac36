import { inEveryLanguage, t } from '../l10n/t';
import { oneLine, printable } from '../text/excerpt';
import { lazy } from '../text/lazy';
import { quotation } from './line';

/** How the project differs from the one that a session left. */
export interface Changes {
  /** The present branch, if it is another. */
  branch: string | undefined;
  commitCount: number;
  /** The newest of them, each as its hash and subject. */
  commits: string[];
  writtenFiles: string[];
  missingFiles: string[];
}

interface HandoffFacts {
  date: string;
  branch: string | undefined;
  sessionId?: string;
  title?: string;
  ending?: { messages: string[]; answer: string | undefined; wentOn: boolean };
  /** From `changesText`. */
  changes?: string;
  ruleFiles: string[];
  filesToLoad: string[];
}

type Rows = (string | false | undefined)[];

const code = (text: string): string => `\`${oneLine(text)}\``;
const listed = (paths: string[]): string => paths.map(code).join(', ');
const paragraphOf = (rows: Rows): string => rows.filter(Boolean).join('\n');
const openingSentence = (date: string): string => t('Hand-off from an earlier session, as it stood on {0}.', date);
export const closingSentence = (): string => t('Confirm the goal and the next step in one line before you go on.');
/** The words before the date. */
const openings = lazy(() => inEveryLanguage(() => openingSentence('\n').replace(/\n.*/, '')));
const closings = lazy(() => inEveryLanguage(closingSentence));

/** The first prompt of a fresh session. Each quotation stays on one row, so that none can pass for a section. */
export function handoffText(markdown: string, facts: HandoffFacts): string {
  const { ruleFiles, filesToLoad } = facts;
  const paragraphs: Rows[] = [
    origin(facts),
    [printable(markdown).trim()],
    lastWords(facts),
    [facts.changes],
    [ruleFiles.length > 0 && t('Follow the project rules in {0}.', listed(ruleFiles))],
    [filesToLoad.length > 0 && t('Load these files first: {0}.', listed(filesToLoad))],
    [closingSentence()],
  ];
  return paragraphs.map(paragraphOf).filter(Boolean).join('\n\n');
}

/** A hand-off with the user's correction in place of the summary that it was written with. */
export function correctedHandoff(handoff: string, markdown: string, corrected: string): string {
  const note = t('The user corrected these lines by hand, so they outrank what is quoted below.');
  return handoff.replace(printable(markdown).trim(), () => `${printable(corrected).trim()}\n\n${note}`);
}

/** A hand-off that has waited, with the project's changes as they are now, and a message that was sent meanwhile. */
export function updatedHandoff(
  handoff: string,
  changes: { written: string; now: string },
  laterMessage: string | undefined,
): string {
  const isOutdated = changes.now !== changes.written;
  const kept = isOutdated && changes.written !== '' ? handoff.replace(`\n\n${changes.written}`, '') : handoff;
  const news = paragraphOf([
    laterMessage &&
      t('That session went on after this was written. Its newest message from the user: {0}', quotation(laterMessage)),
    isOutdated && changes.now,
  ]);
  const end = kept.lastIndexOf('\n\n');
  return news === '' ? kept : `${kept.slice(0, end)}\n\n${news}${kept.slice(end)}`;
}

/** Parts a pasted hand-off from what the user typed above and below it. Its first and last sentence tell where it is. */
export function splitAtHandoff(text: string): { handoff: string; typed: string } {
  const [first, last] = [openings(), closings()].map((sentences) => sentences.find((one) => text.includes(one)));
  const start = first === undefined ? 0 : text.indexOf(first);
  const end = last === undefined ? text.length : text.lastIndexOf(last) + last.length;
  return {
    handoff: text.slice(start, end),
    typed: `${text.slice(0, start).trim()}\n\n${text.slice(end).trim()}`.trim(),
  };
}

function origin({ date, branch, sessionId, title, ending }: HandoffFacts): Rows {
  return [
    branch === undefined
      ? openingSentence(date)
      : t('Hand-off from an earlier session, as it stood on {0} on the branch {1}.', date, code(branch)),
    sessionId !== undefined &&
      t(
        'That session: {0}',
        title === undefined ? code(sessionId) : `${quotation(oneLine(title))}, ${code(sessionId)}`,
      ),
    ending?.wentOn && t('It went on afterwards, so what is pending here may be done or dropped.'),
  ];
}

function lastWords({ ending }: HandoffFacts): Rows {
  const [last, before] = ending?.messages.toReversed() ?? [];
  return [
    before && t("The user's last message but one: {0}", quotation(before)),
    last && t("The user's last message: {0}", quotation(last)),
    ending?.answer && t("The end of Claude's answer: {0}", quotation(ending.answer)),
  ];
}

export function changesText({ branch, commitCount, commits, writtenFiles, missingFiles }: Changes): string {
  return paragraphOf([
    branch !== undefined && t('The project is now on another branch, {0}.', code(branch)),
    commits.length > 0 &&
      t('Commits that it did not have then: {0}. The newest: {1}', commitCount, commits.map(quotation).join(', ')),
    writtenFiles.length > 0 && t('Key files that were written to since: {0}.', listed(writtenFiles)),
    missingFiles.length > 0 && t('Key files that are not there now: {0}.', listed(missingFiles)),
  ]);
}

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
  changes?: Changes;
  ruleFiles: string[];
  filesToLoad: string[];
}

type Rows = (string | false | undefined)[];

const code = (text: string): string => `\`${oneLine(text)}\``;
const listed = (paths: string[]): string => paths.map(code).join(', ');
const closing = (): string => t('Confirm the goal and the next step in one line before you go on.');
const closings = lazy(() => inEveryLanguage(closing));

/** The first prompt of a fresh session. Each quotation stays on one row, so that none can pass for a section. */
export function handoffText(markdown: string, facts: HandoffFacts): string {
  const { ruleFiles, filesToLoad } = facts;
  const paragraphs: Rows[] = [
    origin(facts),
    [printable(markdown).trim()],
    lastWords(facts),
    facts.changes ? changed(facts.changes) : [],
    [ruleFiles.length > 0 && t('Follow the project rules in {0}.', listed(ruleFiles))],
    [filesToLoad.length > 0 && t('Load these files first: {0}.', listed(filesToLoad))],
    [closing()],
  ];
  return paragraphs
    .map((rows) => rows.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n');
}

/** A hand-off with the user's correction in place of the summary that it was written with. */
export function correctedHandoff(handoff: string, markdown: string, corrected: string): string {
  const note = t('The user corrected these lines by hand, so they outrank what is quoted below.');
  return handoff.replace(printable(markdown).trim(), () => `${printable(corrected).trim()}\n\n${note}`);
}

/** A hand-off with what happened while it waited: another branch, or more messages in the session that it is from. */
export function updatedHandoff(handoff: string, branch: string | undefined, lastMessage: string | undefined): string {
  const news = [
    lastMessage &&
      t('That session went on after this was written. Its newest message from the user: {0}', quotation(lastMessage)),
    branch !== undefined && otherBranch(branch),
  ].filter((row) => row && !handoff.includes(row));
  const end = handoff.lastIndexOf('\n\n');
  return news.length === 0 ? handoff : `${handoff.slice(0, end)}\n\n${news.join('\n')}${handoff.slice(end)}`;
}

/** What the user typed below a hand-off that they pasted. */
export function wordsAfterHandoff(text: string): string {
  const sentence = closings().find((one) => text.includes(one));
  return sentence === undefined ? '' : text.slice(text.lastIndexOf(sentence) + sentence.length).trim();
}

function otherBranch(branch: string): string {
  return t('The project is now on another branch, {0}.', code(branch));
}

function origin({ date, branch, sessionId, title, ending }: HandoffFacts): Rows {
  return [
    branch === undefined
      ? t('Hand-off from an earlier session, as it stood on {0}.', date)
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

function changed({ branch, commitCount, commits, writtenFiles, missingFiles }: Changes): Rows {
  return [
    branch !== undefined && otherBranch(branch),
    commits.length > 0 &&
      t('Commits that it did not have then: {0}. The newest: {1}', commitCount, commits.map(quotation).join(', ')),
    writtenFiles.length > 0 && t('Key files that were written to since: {0}.', listed(writtenFiles)),
    missingFiles.length > 0 && t('Key files that are not there now: {0}.', listed(missingFiles)),
  ];
}

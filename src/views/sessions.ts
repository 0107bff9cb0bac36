import { HEADINGS } from '../document/headings';
import { levelName, LIGHTS, shortTokens } from '../health/wording';
import { currentLanguage, t } from '../l10n/t';
import { maskPatterns } from '../secrets/redact';
import type { Outlook } from '../session/outlook';
import type { Listed } from '../session/overview';
import { excerpt } from '../text/excerpt';
import { baseName } from '../text/paths';
import { shortName } from './short-name';
import { folderName } from './snapshots';
import { ageOf, shortAgeOf } from './time';

/** A longer title would push the rest of its row out of a side bar. */
const LABEL_CHARS = 23;
const BRANCH_CHARS = 40;
const NAME_IN_MESSAGE_CHARS = 50;

/** What a session is called: its title, else the start of its id. */
export function sessionName(title: string | undefined, id: string, maxChars = 80): string {
  return title ? excerpt(maskPatterns(title), maxChars) : t('Session {0}', excerpt(id.slice(0, 8), 8));
}

/** A message that begins with the name of the session that it is about. */
export function aboutSession(
  { title, session }: { title?: string; session: { id: string } },
  text: string,
  nameChars = NAME_IN_MESSAGE_CHARS,
): string {
  return `“${sessionName(title, session.id, nameChars)}”: ${text}`;
}

export interface SessionRow<L extends Listed = Listed> {
  listed: L;
  label: string;
  shortLabel: string;
  /** What tells it from the other rows comes first. */
  description: string;
  /** For a side bar, where the rows stand under their `folder`. */
  shortDescription: string;
  folder: string | undefined;
  /** Its branch and folder, whether or not they differ from the others'. */
  place: string;
  /** The whole row in words, for a tooltip and a screen reader. */
  spoken: string;
}

/** Rows for one list. They name a branch or a folder only if the list has several. `roots` are the open folders. */
export function sessionRows<L extends Listed>(
  all: L[],
  roots: string[],
  now: number,
  markOf: (listed: L) => string | false = () => false,
): SessionRow<L>[] {
  const folderOf = ({ session: { project } }: Listed): string | undefined => project && folderName({ project }, roots);
  const branchOf = ({ branch }: Listed): string | undefined => branch && excerpt(branch, BRANCH_CHARS);
  const differs = (factOf: typeof branchOf, among = all): boolean =>
    new Set(among.map(factOf).filter(Boolean)).size > 1;
  const differing = [folderOf, branchOf].filter((factOf) => differs(factOf));

  return all.map((listed) => {
    const { title, health, problem, session, time, isLive, isHeadless } = listed;
    const isNew = !health && problem === undefined;
    const name = isNew ? t('New session') : sessionName(title, session.id);
    const tokens = health?.context.tokens;
    const level = health?.level ?? (isNew ? 'green' : undefined);
    const light = level ? LIGHTS[level] : '⚪';
    const place = [branchOf(listed), folderOf(listed)];
    const rest = [
      markOf(listed),
      typeof tokens === 'number' && t('{0} tokens', shortTokens(tokens)),
      isHeadless && 'claude -p',
      problem,
    ];
    const when = isLive ? t('live') : time !== undefined && ageOf(time, now);
    const shortWhen = isLive ? t('live') : time !== undefined && shortAgeOf(time, now);
    const neighbours = all.filter((other) => other.session.project === session.project);
    // A branch's last part tells it from the others, where the first is often `feature` or a user's name.
    const shortBranch = differs(branchOf, neighbours) && excerpt(baseName(listed.branch ?? ''), BRANCH_CHARS);
    const whenInFull = [isLive && t('live'), time !== undefined && ageOf(time, now)];
    return {
      listed,
      label: `${light} ${name}`,
      shortLabel: `${light} ${shortName(name, LABEL_CHARS)}`,
      description: joinFacts([when, ...differing.map((factOf) => factOf(listed)), ...rest]),
      shortDescription: joinFacts([shortWhen, shortBranch, ...rest]),
      folder: folderOf(listed),
      place: joinFacts(place),
      spoken: joinFacts([name, level && levelName(level), ...whenInFull, ...place, ...rest], ', '),
    };
  });
}

export function outlookLines({ goal, next }: Partial<Outlook>): string[] {
  const words = HEADINGS[currentLanguage()];
  return [goal && `${words.goal}: ${goal}`, next && `${words.pending}: ${next}`].filter((line) => line !== undefined);
}

/** Each is given once: a worktree's folder is often called as its branch is. */
export function joinFacts(facts: (string | false | undefined)[], separator = ' · '): string {
  return [...new Set(facts.filter(Boolean))].join(separator);
}

import type { Listed } from '../following/listing';
import { levelName, LIGHTS, shortTokens } from '../health/wording';
import { t } from '../l10n/t';
import { maskPatterns } from '../secrets/redact';
import { excerpt } from '../text/excerpt';
import { ageOf } from './time';

/** A longer title would push the rest of its row out of a side bar. */
const LABEL_CHARS = 26;

/** What a session is called: its title, else the start of its id. */
export function sessionName(title: string | undefined, id: string, maxChars = 80): string {
  return title ? excerpt(maskPatterns(title), maxChars) : t('Session {0}', excerpt(id.slice(0, 8), 8));
}

export interface SessionRow {
  label: string;
  shortLabel: string;
  description: string;
  /** The whole row in words, for a tooltip and a screen reader. */
  spoken: string;
}

export function sessionRow(listed: Listed, marks: { isShown: boolean; isPinned: boolean }, now: number): SessionRow {
  const { title, health, problem, session, modified, isLive, isHeadless } = listed;
  const isNew = !health && problem === undefined;
  const name = isNew ? t('New session') : sessionName(title, session.id);
  const tokens = health?.context.tokens;
  const facts = [
    isLive && t('live'),
    typeof tokens === 'number' && t('{0} tokens', shortTokens(tokens)),
    modified !== undefined && ageOf(modified, now),
    marks.isPinned ? t('pinned') : marks.isShown && t('followed'),
    isHeadless && 'claude -p',
    problem,
  ].filter((fact) => typeof fact === 'string');
  const level = health?.level ?? (isNew ? 'green' : undefined);
  const light = level ? LIGHTS[level] : '⚪';
  return {
    label: `${light} ${name}`,
    shortLabel: `${light} ${excerpt(name, LABEL_CHARS)}`,
    description: facts.join(' · '),
    spoken: [name, ...(level ? [levelName(level)] : []), ...facts].join(', '),
  };
}

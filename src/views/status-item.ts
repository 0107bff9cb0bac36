import type { ReadState } from '../following/follower';
import { LIGHTS } from '../health/wording';
import { t } from '../l10n/t';
import { escapeIcons } from '../text/escape';
import { headline } from './metrics';
import { sessionName } from './sessions';
import { ageOf } from './time';

const SHORT_TITLE_CHARS = 24;

/** The session that the light is about. */
export interface Shown {
  id: string;
  reading: ReadState;
  isPinned: boolean;
  isOneOfSeveralLive: boolean;
  /** When it was last written, if it is not live and that is an hour ago. */
  silentSince: number | undefined;
}

export interface StatusItemView {
  text: string;
  accessibleLabel: string;
  /** Only a red context earns the error background. */
  isAlarming: boolean;
}

export function statusItemView(shown: Shown, now: number): StatusItemView {
  const { reading, isPinned, isOneOfSeveralLive, silentSince } = shown;
  const status = reading.kind === 'read' ? reading.status : undefined;
  const parts = [
    ...partsOf(reading),
    ...(silentSince === undefined ? [] : [ageOf(silentSince, now)]),
    ...(isOneOfSeveralLive && status ? [sessionName(status.title, shown.id, SHORT_TITLE_CHARS)] : []),
  ];
  // A screen reader gets the level's name, and not its light as well.
  const spoken = [...parts, ...(isPinned ? [t('pinned')] : [])].join(', ').replace(/^\S+ /, '');
  return {
    text: `${escapeIcons(parts.join(' · '))}${isPinned ? ' $(pinned)' : ''}`,
    accessibleLabel: t('Claude Code session: {0}', spoken),
    isAlarming: status?.health.context.level === 'red' && silentSince === undefined,
  };
}

function partsOf(reading: ReadState): string[] {
  switch (reading.kind) {
    case 'read':
      return headline(reading.status.health);
    case 'new':
      return [`${LIGHTS.green} ${t('New session')}`];
    case 'failed':
      return [`⚪ ${t('Session not readable')}`];
    case 'reading':
      return [`⚪ ${t('Reading the session')}`, `${reading.percent}%`];
    case 'unread':
      return [`⚪ ${t('Reading the session')}`];
  }
}

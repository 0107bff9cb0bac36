import { t } from '../l10n/t';
import type { Hit } from '../recall/hits';
import type { Message } from '../recall/messages';
import type { Coverage } from '../session/search/search';
import { excerpt, oneLine } from '../text/excerpt';
import { localTime } from '../text/local-time';
import { baseName } from '../text/paths';

const REASON_CHARS = 160;

/** Who spoke. `user` is what the user is called, since Claude reads some of these and the user others. */
export function speakerOf({ speaker, kind, file }: Message, user: string): string {
  if (speaker === 'user') return user;
  if (kind === 'plan') return t("Claude's plan");
  if (kind === 'summary') return t("Claude's own summary");
  if (kind === 'command') return t('Command');
  if (speaker === 'claude') return kind === 'note' ? t("Claude's note") : 'Claude';
  return file.snapshotProject === undefined ? t('Tool') : t('Snapshot');
}

export function timeOf(time: string | undefined): string | undefined {
  const date = new Date(time ?? NaN);
  if (Number.isNaN(date.getTime())) return undefined;
  const { day, clock } = localTime(date);
  return `${day} ${clock.slice(0, 5)}`;
}

/** Why a passage may not be taken at its word. */
export function cautionsOf({ message: { isRewound, outcome }, retired }: Hit): string[] {
  return [
    outcome === 'failed' && t('failed'),
    outcome === 'refused' && t('not approved'),
    outcome === 'stopped' && t('interrupted'),
    isRewound && t('rewound'),
    retired !== undefined && t('Retired: {0}', excerpt(retired, REASON_CHARS)),
  ].filter((caution) => typeof caution === 'string');
}

/** A hit as plain text. It names its session unless that is the one that was asked for. */
export function hitText(hit: Hit, sessionId: string | undefined): string {
  const { file, line, time } = hit.message;
  const heading = [
    speakerOf(hit.message, t('User')),
    timeOf(time),
    line === undefined ? baseName(file.path) : t('line {0}', line),
    line !== undefined && file.sessionId !== sessionId && `--session ${file.sessionId ?? ''}`,
    ...cautionsOf(hit),
  ];
  // Only a heading begins with these signs.
  const words = hit.text.replace(/^(?=──|↳|▶)/gm, ' ');
  const sign = hit.isAnswer ? '↳' : hit.isNamed ? '▶' : '──';
  return `${sign} ${oneLine(heading.filter(Boolean).join(' · '))}\n${words}\n`;
}

/** How far back a search of a project reached. */
export function coverageText({ sessions, snapshots, since, unread, problems }: Coverage): string {
  return [
    t('Sessions searched: {0}. Snapshots: {1}.', sessions, snapshots),
    timeOf(since) && t('The sessions go back to {0}.', timeOf(since) ?? ''),
    unread > 0 && t('Older sessions that were not searched: {0}.', unread),
    problems.length > 0 && t('Files that could not be read: {0}.', problems.length),
  ]
    .filter(Boolean)
    .join(' ');
}

import { basename, dirname, join } from 'node:path';
import { localTime } from '../text/local-time';

export const CURRENT = 'current.md';
const DATED = /^SNAPSHOT-(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)(?:-(\d+))?\.md$/i;

export function snapshotsFolder(project: string): string {
  return join(project, '.aura', 'snapshots');
}

export function projectOfSnapshot(path: string): string {
  return dirname(dirname(dirname(path)));
}

/** Where Claude's own summary of the compaction that followed a snapshot is kept. */
export function claudeSummaryPath(snapshotPath: string): string {
  return join(dirname(snapshotPath), 'claude', basename(snapshotPath));
}

/** Where the local summary is kept when a refined snapshot has taken its place. */
export function localSummaryPath(refinedPath: string): string {
  return join(dirname(refinedPath), 'local', basename(refinedPath));
}

/** The name of the `nth` snapshot saved within one second. */
export function snapshotName(time: Date, nth: number): string {
  const { day, clock } = localTime(time);
  return `SNAPSHOT-${day.replaceAll('-', '')}-${clock.replaceAll(':', '')}${nth === 1 ? '' : `-${nth}`}.md`;
}

export function timeInName(name: string): Date | undefined {
  const [, ...parts] = DATED.exec(name) ?? [];
  const time = new Date(`${parts.slice(0, 3).join('-')}T${parts.slice(3, 6).join(':')}`);
  return Number.isNaN(time.getTime()) ? undefined : time;
}

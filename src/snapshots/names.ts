import { basename, dirname, join, sep } from 'node:path';
import { localTime } from '../text/local-time';

export const CURRENT = 'current.md';
/** The folders inside a snapshots folder. */
export const SUBFOLDERS = { claude: 'claude', local: 'local', worktrees: 'worktrees' };
const SNAPSHOTS = join('.aura', 'snapshots');
const DATED = /^SNAPSHOT-(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)(?:-(\d+))?\.md$/i;

export function snapshotsFolder(project: string): string {
  return join(project, SNAPSHOTS);
}

export function projectOfSnapshot(path: string): string {
  const at = path.lastIndexOf(sep + SNAPSHOTS + sep);
  return at > 0 ? path.slice(0, at) : dirname(dirname(dirname(path)));
}

export function isMarkdown(name: string): boolean {
  return /\.md$/i.test(name);
}

/** Where Claude's own summary of the compaction that followed a snapshot is kept. */
export function claudeSummaryPath(snapshotPath: string): string {
  return join(dirname(snapshotPath), SUBFOLDERS.claude, basename(snapshotPath));
}

/** Where a snapshot's text is kept when it is rewritten for the `nth` time. */
export function localSummaryPath(snapshotPath: string, nth = 1): string {
  const name = basename(snapshotPath);
  return join(dirname(snapshotPath), SUBFOLDERS.local, nth === 1 ? name : name.replace(/(\.md)?$/i, `.${nth}.md`));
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

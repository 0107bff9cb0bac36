import { readFile, stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { ifPresent, listFolder } from '../files/if-present';
import { gitOutput } from '../files/output-of';
import { MAX_TEXT_BYTES } from '../files/read-exactly';
import { cannotWrite, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { parseSnapshot } from './format';
import { claudeSummaryPath, CURRENT, localSummaryPath, snapshotName, snapshotsFolder, timeInName } from './names';
import { addFile, prepareFolder, replaceFile } from './private-files';
import { updateCopies } from './worktree-copies';

export interface Stored {
  path: string;
  /** `current.md` is tracked by git, and was left alone. */
  isCurrentTracked: boolean;
  /** Where the old `current.md` went, if it had no copy yet. */
  backup: string | undefined;
}

/**
 * Writes a project's snapshots, with no lock. Each file appears whole, and `current.md` only ever receives what a
 * snapshot already holds, so neither a race nor a kill loses anything.
 */
export class SnapshotStore {
  readonly folder: string;
  private readonly current: string;

  constructor(private readonly project: string) {
    this.folder = snapshotsFolder(project);
    this.current = join(this.folder, CURRENT);
  }

  save(content: string, time: Date): Promise<Stored> {
    return this.writing(async () => {
      const bytes = Buffer.from(content);
      const old = await this.keepCurrent(time);
      const path = await this.add(bytes, time);
      if (!old.isCurrentTracked) await replaceFile(this.current, bytes);
      return { path, ...old };
    });
  }

  makeCurrent(path: string): Promise<Stored> {
    return this.writing(async () => {
      const bytes = await readFile(path);
      const old = await this.keepCurrent(new Date());
      if (!old.isCurrentTracked) await replaceFile(this.current, bytes);
      return { path, ...old };
    });
  }

  /** Gives a snapshot new content, and keeps the old at `localSummaryPath`. */
  rewrite(path: string, content: string, { andCurrent }: { andCurrent: boolean }): Promise<void> {
    return this.writing(async () => {
      if (await this.isTracked(path)) throw new Problem(t('{0} is tracked by git, so it was left alone.', path));
      const bytes = Buffer.from(content);
      const replacesCurrent = andCurrent && !(await this.keepCurrent(new Date())).isCurrentTracked;
      await addFile((nth) => localSummaryPath(path, nth), await readFile(path));
      await replaceFile(path, bytes);
      if (replacesCurrent) await replaceFile(this.current, bytes);
    });
  }

  saveClaudeSummary(snapshotPath: string, text: string): Promise<void> {
    return this.writing(() => replaceFile(claudeSummaryPath(snapshotPath), Buffer.from(text)));
  }

  private async writing<T>(write: () => Promise<T>): Promise<T> {
    try {
      await prepareFolder(this.folder);
      const result = await write();
      // The snapshot itself is safe. Each save tries the copies again, and tells of a failure.
      await updateCopies(this.project).catch(() => undefined);
      return result;
    } catch (error) {
      throw cannotWrite(this.folder, error);
    }
  }

  private async isTracked(path: string): Promise<boolean> {
    return Boolean(await gitOutput(this.folder, ['ls-files', '--', relative(this.folder, path)]));
  }

  /** Makes sure that `current.md` has a copy. A new one is named for `now`, however old its text says it is. */
  private async keepCurrent(now: Date): Promise<Omit<Stored, 'path'>> {
    if (await this.isTracked(this.current)) return { isCurrentTracked: true, backup: undefined };
    const stats = await ifPresent(stat(this.current));
    if (stats && !stats.isFile()) throw new Problem(t('{0} is not a file.', this.current));
    const bytes = await ifPresent(readFile(this.current));
    const backup = !bytes || (await this.hasCopy(bytes)) ? undefined : await this.add(bytes, now);
    return { isCurrentTracked: false, backup };
  }

  private async hasCopy(bytes: Buffer): Promise<boolean> {
    const isCopy = async (name: string): Promise<boolean> => {
      const path = join(this.folder, name);
      if ((await ifPresent(stat(path)))?.size !== bytes.length) return false;
      return (await ifPresent(readFile(path)))?.equals(bytes) ?? false;
    };
    // Its time nearly always names the copy, which spares a search of the folder.
    const { time } = bytes.length > MAX_TEXT_BYTES ? {} : parseSnapshot(bytes.toString()).facts;
    if (time !== undefined && (await isCopy(snapshotName(new Date(time), 1)))) return true;
    for (const name of (await listFolder(this.folder)).filter(timeInName).sort().reverse())
      if (await isCopy(name)) return true;
    return false;
  }

  private add(bytes: Buffer, time: Date): Promise<string> {
    return addFile((nth) => join(this.folder, snapshotName(time, nth)), bytes);
  }
}

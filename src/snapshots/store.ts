import { constants, copyFile, link, mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ifPresent, listFolder } from '../files/if-present';
import { gitOutput } from '../files/output-of';
import { MAX_TEXT_BYTES } from '../files/read-exactly';
import { cannotWrite, codeOf, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { parseSnapshot } from './format';
import { CURRENT, snapshotName, snapshotsFolder, timeInName } from './names';

export interface Stored {
  path: string;
  /** `current.md` is tracked by git, and was left alone. */
  isCurrentTracked: boolean;
  /** Where the old `current.md` went, if it had no copy yet. */
  backup: string | undefined;
}

/**
 * Writes a project's snapshots, with no lock. Each file appears whole under a name that nothing had, and
 * `current.md` only ever receives what a snapshot already holds, so neither a race nor a kill loses anything.
 */
export class SnapshotStore {
  readonly folder: string;

  constructor(project: string) {
    this.folder = snapshotsFolder(project);
  }

  save(content: string, time: Date): Promise<Stored> {
    return this.writing(async () => {
      const bytes = Buffer.from(content);
      const old = await this.keepCurrent(false);
      const path = await this.add(bytes, time);
      if (!old.isCurrentTracked) await this.replaceCurrent(bytes);
      return { path, ...old };
    });
  }

  makeCurrent(path: string): Promise<Stored> {
    return this.writing(async () => {
      const bytes = await readFile(path);
      const old = await this.keepCurrent(true);
      if (!old.isCurrentTracked) await this.replaceCurrent(bytes);
      return { path, ...old };
    });
  }

  private async writing<T>(write: () => Promise<T>): Promise<T> {
    try {
      await mkdir(this.folder, { recursive: true });
      const ignore = join(this.folder, '.gitignore');
      if (!(await ifPresent(stat(ignore))))
        await this.throughDraft(Buffer.from('*\n'), (draft) => rename(draft, ignore));
      return await write();
    } catch (error) {
      throw cannotWrite(this.folder, error);
    }
  }

  /** Makes sure that `current.md` has a copy. Saving runs in hooks, so only a restore may search the folder for it. */
  private async keepCurrent(maySearch: boolean): Promise<Omit<Stored, 'path'>> {
    if (await gitOutput(this.folder, ['ls-files', '--', CURRENT])) return { isCurrentTracked: true, backup: undefined };
    const path = join(this.folder, CURRENT);
    const stats = await ifPresent(stat(path));
    if (stats && !stats.isFile()) throw new Problem(t('{0} is not a file.', path));
    const bytes = await ifPresent(readFile(path));
    if (!bytes || !stats || (await this.hasCopy(bytes, maySearch)))
      return { isCurrentTracked: false, backup: undefined };
    return { isCurrentTracked: false, backup: await this.add(bytes, stats.mtime) };
  }

  private async hasCopy(bytes: Buffer, maySearch: boolean): Promise<boolean> {
    const { time } = bytes.length > MAX_TEXT_BYTES ? {} : parseSnapshot(bytes.toString()).facts;
    for (let nth = 1; time !== undefined; nth++) {
      const copy = await ifPresent(readFile(join(this.folder, snapshotName(new Date(time), nth))));
      if (!copy) break;
      if (copy.equals(bytes)) return true;
    }
    for (const name of maySearch ? (await listFolder(this.folder)).filter(timeInName) : []) {
      const path = join(this.folder, name);
      if ((await ifPresent(stat(path)))?.size === bytes.length && (await readFile(path)).equals(bytes)) return true;
    }
    return false;
  }

  private add(bytes: Buffer, time: Date): Promise<string> {
    return this.throughDraft(bytes, async (draft) => {
      for (let nth = 1; ; nth++) {
        const path = join(this.folder, snapshotName(time, nth));
        if (await publish(draft, path)) return path;
      }
    });
  }

  // A rename replaces a symbolic link, where a write would follow it out of the folder.
  private replaceCurrent(bytes: Buffer): Promise<void> {
    return this.throughDraft(bytes, (draft) => rename(draft, join(this.folder, CURRENT)));
  }

  private async throughDraft<T>(bytes: Buffer, use: (draft: string) => Promise<T>): Promise<T> {
    const draft = join(this.folder, `.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
    try {
      await writeFile(draft, bytes, { flag: 'wx', flush: true });
      return await use(draft);
    } finally {
      await rm(draft, { force: true });
    }
  }
}

/** Gives the draft a name, unless that is taken. */
async function publish(draft: string, path: string): Promise<boolean> {
  try {
    // Some shared and removable drives have no hard links.
    await link(draft, path).catch(() => copyFile(draft, path, constants.COPYFILE_EXCL));
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

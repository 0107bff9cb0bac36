import { watch, type FSWatcher } from 'node:fs';
import { stat } from 'node:fs/promises';

interface Watched {
  /** Changes when the folder appears, goes, is replaced, or gains or loses a name. */
  mark: string | undefined;
  watcher: FSWatcher | undefined;
}

/** Watches folders that may not exist yet. Events are only hints: `check` finds what they missed. */
export class FolderWatch {
  private readonly watched = new Map<string, Watched>();
  private isDisposed = false;

  constructor(private readonly onHint: (folder: string, name: string | undefined) => void) {}

  /** Watches exactly these folders from now on, and returns those whose list of names may have changed. */
  async check(folders: Iterable<string>): Promise<Set<string>> {
    const marks = new Map(await Promise.all([...new Set(folders)].map(markOf)));
    const changed = new Set<string>();
    if (this.isDisposed) return changed;
    for (const [folder, { watcher }] of this.watched) {
      if (marks.has(folder)) continue;
      watcher?.close();
      this.watched.delete(folder);
    }
    for (const [folder, mark] of marks) {
      const known = this.watched.get(folder);
      if (mark === known?.mark) continue;
      changed.add(folder);
      // A watcher dies in silence with its folder, so a changed folder gets a new one.
      this.watched.set(folder, { mark, watcher: mark === undefined ? undefined : this.open(folder) });
      known?.watcher?.close();
    }
    return changed;
  }

  isWatching(folder: string): boolean {
    return this.watched.get(folder)?.watcher !== undefined;
  }

  dispose(): void {
    this.isDisposed = true;
    for (const { watcher } of this.watched.values()) watcher?.close();
  }

  private open(folder: string): FSWatcher | undefined {
    try {
      return watch(folder, { persistent: false }, (_, name) => this.onHint(folder, name ?? undefined)).on('error', () =>
        this.onHint(folder, undefined),
      );
    } catch {
      // The system may be out of watchers, and then `check` does the job alone.
      return undefined;
    }
  }
}

async function markOf(folder: string): Promise<[string, string | undefined]> {
  const stats = await stat(folder).catch(() => undefined);
  return [folder, stats && `${stats.ino}-${stats.mtimeMs}`];
}

import { basename, dirname } from 'node:path';
import { FolderWatch } from '../files/folder-watch';
import type { Setup } from '../session/setup';
import { keepCurrentEdits } from '../session/user-edits';
import { snapshotsFolder } from '../snapshots/names';
import { updateCopies } from '../snapshots/worktree-copies';

/** Notices changes to the snapshots of some projects, and stores a user's edit at once, so that it outlives the file. */
export class SnapshotWatch {
  private wasTouched = false;
  private readonly watch: FolderWatch;

  constructor(
    private readonly setup: () => Setup,
    onHint: () => void,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.watch = new FolderWatch((folder, name) => {
      const isInSnapshots = basename(folder) === 'snapshots';
      this.wasTouched ||= isInSnapshots;
      if (isInSnapshots || name === '.aura' || name === 'snapshots') onHint();
    });
  }

  /** Watches these projects from now on, and tells whether a snapshot may have changed since the last check. */
  async check(projects: string[]): Promise<boolean> {
    const folders = projects.map(snapshotsFolder);
    // The folders above tell when the first snapshot creates this one.
    const changed = await this.watch.check([...folders, ...folders.map((folder) => dirname(folder)), ...projects]);
    if (!this.wasTouched && !folders.some((folder) => changed.has(folder))) return false;
    this.wasTouched = false;
    for (const project of projects) {
      await keepCurrentEdits(this.setup().state, project).catch(this.onFailure);
      await updateCopies(project).catch(this.onFailure);
    }
    return true;
  }

  dispose(): void {
    this.watch.dispose();
  }
}

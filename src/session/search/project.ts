import { realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import { candidateFolders, projectOf, rootsOf, transcriptsIn, type TranscriptFile } from '../../claude/projects';
import { snapshotsIn, type Snapshot } from '../../snapshots/catalog';
import { checkoutOf } from '../../snapshots/checkout';
import { projectOfSnapshot } from '../../snapshots/names';
import { realFolder } from '../../state/path-key';
import { lazy } from '../../text/lazy';
import { readOrigin } from '../../transcript/origin';
import type { Session } from '../session';
import type { Setup } from '../setup';
import { snapshotFoldersUnder, snapshotProjectOf } from '../snapshot-folders';

/** The sessions and snapshots of a folder's repository with its worktrees, or else of the folder. */
export class Project {
  /** A confined search reads nothing else, not even a folder below that is a project of its own. */
  constructor(
    private readonly setup: Setup,
    readonly folder: string,
    readonly isConfined = false,
  ) {}

  /** Newest first. */
  async transcripts(): Promise<TranscriptFile[]> {
    const roots = await this.roots();
    const own: TranscriptFile[] = [];
    for (const file of await transcriptsIn(await candidateFolders(this.setup.configFolder, roots)))
      if (file.size > 0 && (await this.began(file.path, roots))) own.push(file);
    return own;
  }

  async mayRead(transcript: string): Promise<boolean> {
    if (!this.isConfined) return true;
    const real = await realpath(transcript).catch(() => undefined);
    const folders = await candidateFolders(this.setup.configFolder, await this.roots());
    const isFiled = real !== undefined && (await Promise.all(folders.map(realFolder))).includes(dirname(real));
    return isFiled && this.began(real, await this.roots());
  }

  async snapshots(): Promise<Snapshot[]> {
    const roots = await Promise.all((await this.roots()).map(realFolder));
    const folders = await snapshotFoldersUnder(this.setup.state, [...new Set(roots)]);
    const own: Snapshot[] = [];
    for (const snapshot of (await Promise.all(folders.map(snapshotsIn))).flat())
      // A cloned project can link its snapshots to any file.
      if (await this.holds(projectOfSnapshot(await realFolder(snapshot.path)))) own.push(snapshot);
    return own;
  }

  private readonly roots = lazy(async () => rootsOf([this.folder, await homeOf(this.folder)]));

  private async began(transcript: string, roots: string[]): Promise<boolean> {
    const folder = projectOf(transcript, await readOrigin(transcript), roots);
    return folder !== undefined && this.holds(folder);
  }

  private async holds(folder: string): Promise<boolean> {
    return !this.isConfined || (await homeOf(folder)) === (await homeOf(this.folder));
  }
}

export async function projectOfSession(setup: Setup, session: Session, isConfined = false): Promise<Project> {
  return new Project(setup, (await snapshotProjectOf(session)) ?? dirname(session.path), isConfined);
}

/** What all folders of one project have in common. */
async function homeOf(folder: string): Promise<string> {
  const real = await realFolder(folder);
  return realFolder((await checkoutOf(real))?.repository ?? real);
}

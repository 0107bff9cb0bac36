import { realpath } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { candidateFolders, projectOf, rootsOf, transcriptsIn, type TranscriptFile } from '../../claude/projects';
import { Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { snapshotsIn, type Snapshot } from '../../snapshots/catalog';
import { projectCheckoutOf } from '../../files/checkout';
import { projectOfSnapshot } from '../../snapshots/names';
import { realFolder } from '../../state/path-key';
import { lazy } from '../../text/lazy';
import { isSamePath } from '../../text/paths';
import { readOrigin } from '../../transcript/origin';
import { sessionInFile, type Session } from '../session';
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
    const own: TranscriptFile[] = [];
    for (const file of await transcriptsIn(await this.transcriptFolders()))
      if (file.size > 0 && (await (this.isConfined ? this.mayRead(file.path) : this.began(file.path)))) own.push(file);
    return own;
  }

  /** By its file, its id or the start of that. It looks at no other project, whose titles an error could tell. */
  async sessionNamed(name: string): Promise<Session> {
    const [first, second] = (await this.transcripts()).filter(({ path }) => basename(path).startsWith(name));
    const path = first && !second ? first.path : resolve(name);
    if (await this.mayRead(path)) return sessionInFile(path);
    throw new Problem(
      t('"{0}" does not name one session of {1}. Run by Claude, recall reads no others.', name, this.folder),
    );
  }

  /** A link counts as the file that it leads to. */
  async mayRead(transcript: string): Promise<boolean> {
    if (!this.isConfined) return true;
    const real = await realpath(transcript).catch(() => undefined);
    if (real === undefined) return false;
    return (await this.realTranscriptFolders()).some((folder) => isSamePath(folder, dirname(real))) && this.began(real);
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
  private readonly transcriptFolders = lazy(async () => candidateFolders(this.setup.configFolder, await this.roots()));
  private readonly realTranscriptFolders = lazy(async () =>
    Promise.all((await this.transcriptFolders()).map(realFolder)),
  );

  private async began(transcript: string): Promise<boolean> {
    const folder = projectOf(transcript, await readOrigin(transcript), await this.roots());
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
  return realFolder((await projectCheckoutOf(real))?.repository ?? real);
}

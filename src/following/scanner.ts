import { basename, dirname, join } from 'node:path';
import { candidateFolders, isTranscriptName, projectFolderNames, projectsFolder, rootsOf } from '../claude/projects';
import { isHeadless, liveSessions, registryFolder } from '../claude/registry';
import { FolderWatch } from '../files/folder-watch';
import { isWithin } from '../text/paths';
import type { Follower } from './follower';
import { TranscriptIndex } from './transcript-index';
import { wantedAsLive, wantedOnDisk, type Wanted } from './wanted';

/** What only the editor knows of its window. */
export interface Surroundings {
  configFolder: () => string;
  folders: () => string[];
  /** Where the window's terminals run Claude Code. Their subfolders do not count. */
  terminalFolders?: () => string[];
  /** A session in one of the window's terminals belongs to it, wherever it began. */
  runsInTerminal: (pid: number) => Promise<boolean>;
}

export interface Hints {
  transcript: (path: string) => void;
  settings: () => void;
  sessions: () => void;
}

/** Finds a window's sessions. While nothing changes, a scan costs a few `stat` calls and opens no transcript. */
export class Scanner {
  readonly index = new TranscriptIndex();
  private readonly watch = new FolderWatch((folder, name) => this.noteHint(folder, name));
  private roots: string[] = [];
  private folders: string[] = [];
  private onDisk: { version: number; wanted: Wanted[] } | undefined;

  constructor(
    private readonly surroundings: Surroundings,
    private readonly hints: Hints,
  ) {}

  /** `followed` are watched wherever they lie. A thorough scan looks at every file again. */
  async scan(followed: Follower[], isThorough: boolean): Promise<Wanted[]> {
    const configFolder = this.surroundings.configFolder();
    const projects = projectsFolder(configFolder);
    const check = (): Promise<Set<string>> =>
      this.watch.check([
        ...[configFolder, projects, registryFolder(configFolder), ...this.folders],
        ...followed.map(({ session }) => dirname(session.path)),
        ...followed.flatMap(({ status }) => status?.settings ?? []).map(({ path }) => dirname(path)),
      ]);

    const changed = await check();
    if (isThorough || changed.has(projects)) {
      this.roots = await rootsOf(this.surroundings.folders());
      const exact = this.surroundings.terminalFolders?.() ?? [];
      const named = exact.flatMap(projectFolderNames).map((name) => join(projects, name));
      this.folders = [...new Set([...(await candidateFolders(configFolder, this.roots)), ...named])];
      this.index.limitTo(this.folders, [...this.roots, ...exact]);
      for (const folder of await check()) changed.add(folder);
    }
    for (const folder of this.folders) {
      // An append leaves its folder unchanged, so without a watcher every file must be looked at.
      const all = isThorough || !this.watch.isWatching(folder);
      if (all || changed.has(folder)) await this.index.list(folder, { all, isHistory: this.onDisk === undefined });
    }
    if ([...changed].some((folder) => basename(folder) === '.claude')) this.hints.settings();

    const { version } = this.index;
    if (this.onDisk?.version !== version) this.onDisk = { version, wanted: await wantedOnDisk(this.index, Date.now()) };
    return [...this.onDisk.wanted, ...(await this.findLive(configFolder))];
  }

  /** Whether a first session would be reported by a watcher. */
  get isListening(): boolean {
    return this.watch.isWatching(this.surroundings.configFolder());
  }

  dispose(): void {
    this.watch.dispose();
  }

  private async findLive(configFolder: string): Promise<Wanted[]> {
    const wanted: Wanted[] = [];
    for (const live of await liveSessions(configFolder)) {
      if (isHeadless(live.entrypoint)) continue;
      if (!this.roots.some((root) => isWithin(root, live.cwd)) && !(await this.surroundings.runsInTerminal(live.pid)))
        continue;
      // A session that was resumed from another folder goes on in its old file.
      const filed = this.folders.map((folder) => this.index.get(join(folder, `${live.sessionId}.jsonl`))).find(Boolean);
      wanted.push(wantedAsLive(configFolder, live, filed?.path));
    }
    return wanted;
  }

  private noteHint(folder: string, name: string | undefined): void {
    const configFolder = this.surroundings.configFolder();
    if (name?.startsWith('settings')) this.hints.settings();
    else if (folder === configFolder && name !== 'projects' && name !== 'sessions') return;
    else if (name === undefined || !isTranscriptName(name)) this.hints.sessions();
    else {
      const path = join(folder, name);
      this.hints.transcript(path);
      if (this.folders.includes(folder)) void this.index.touch(path).then(this.hints.sessions);
    }
  }
}

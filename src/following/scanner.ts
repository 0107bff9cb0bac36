import { basename, dirname, join } from 'node:path';
import { candidateFolders, isTranscriptName, projectFolderNames, projectsFolder, rootsOf } from '../claude/projects';
import { isHeadless, liveSessions, registryFolder, type LiveSession } from '../claude/registry';
import { FolderWatch } from '../files/folder-watch';
import type { Session } from '../session/session';
import { realFolder } from '../state/path-key';
import type { SharedState } from '../state/shared-state';
import { isWithin } from '../text/paths';
import type { Follower } from './follower';
import { TranscriptIndex } from './transcript-index';
import { wantedAsLive, wantedOnDisk, type Wanted } from './wanted';
import { Windows } from './windows';

/** What only the editor knows of its window. */
export interface Surroundings {
  configFolder: () => string;
  state: () => SharedState;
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
  readonly windows = new Windows(() => this.surroundings.state());
  private readonly watch = new FolderWatch((folder, name) => this.noteHint(folder, name));
  private roots: string[] = [];
  /** The window's own folders, without their worktrees. */
  private opened: string[] = [];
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
        ...[configFolder, projects, registryFolder(configFolder), this.windows.folder, ...this.folders],
        ...followed.map(({ session }) => dirname(session.path)),
        ...followed.flatMap(({ status }) => status?.settings ?? []).map(({ path }) => dirname(path)),
      ]);

    const changed = await check();
    if (isThorough || changed.has(projects)) {
      this.roots = await rootsOf(this.surroundings.folders());
      this.opened = await Promise.all(this.surroundings.folders().map(realFolder));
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

    const { live, hosted } = await this.findLive(configFolder);
    const hasNews = await this.windows.update({ folders: this.opened, hosted }, changed.has(this.windows.folder));
    const { version } = this.index;
    if (hasNews || this.onDisk?.version !== version) {
      const isElsewhere = ({ project }: Session): boolean => this.windows.belongingOf(project, []).belongsElsewhere;
      this.onDisk = { version, wanted: await wantedOnDisk(this.index, Date.now(), isElsewhere) };
    }
    const wanted = [...this.onDisk.wanted, ...live];
    // With no session, nothing is written.
    if (wanted.length > 0) await this.windows.announce();
    return wanted;
  }

  /** Whether a first session would be reported by a watcher. */
  get isListening(): boolean {
    return this.watch.isWatching(this.surroundings.configFolder());
  }

  dispose(): void {
    this.watch.dispose();
    this.windows.dispose();
  }

  /** `hosted` are the processes in the window's terminals. */
  private async findLive(configFolder: string): Promise<{ live: Wanted[]; hosted: number[] }> {
    const bySession = new Map<string, LiveSession[]>();
    const hosted: number[] = [];
    for (const one of await liveSessions(configFolder)) {
      if (isHeadless(one.entrypoint)) continue;
      if (await this.surroundings.runsInTerminal(one.pid)) hosted.push(one.pid);
      else if (!this.roots.some((root) => isWithin(root, one.cwd))) continue;
      bySession.set(one.sessionId, [...(bySession.get(one.sessionId) ?? []), one]);
    }
    const live = [...bySession].flatMap(([id, processes]) => {
      // A session that was resumed from another folder goes on in its old file.
      const filed = this.folders.map((folder) => this.index.get(join(folder, `${id}.jsonl`))).find(Boolean);
      return wantedAsLive(configFolder, processes, filed?.path);
    });
    return { live, hosted };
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

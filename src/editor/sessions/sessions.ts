import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import { projectsFolder } from '../../claude/projects';
import type { Follower } from '../../following/follower';
import { Listing } from '../../following/listing';
import { Monitor, type Hold } from '../../following/monitor';
import { Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { Session, sessionInFile } from '../../session/session';
import type { SessionStatus } from '../../session/status';
import { tidy } from '../../state/tidy';
import { fieldOf } from '../commands';
import type { Configuration } from '../configuration';
import { NotYet, type Messages } from '../messages';
import { activeFile, pathOf, workspaceFolders } from '../workspace';
import { Focus } from './focus';
import { SessionTabs } from './tabs';
import { Terminals } from './terminals';

/** What a command is about. */
export interface Target {
  session: Session | undefined;
  /** Where the session runs. If there is none, or its folder is gone, a folder of the workspace. */
  folder: string | undefined;
}

/** The window's Claude Code sessions. */
export class Sessions implements vscode.Disposable {
  readonly terminals = new Terminals(() => void this.monitor.scanThoroughly());
  readonly tabs: SessionTabs;
  readonly monitor: Monitor;
  readonly focus: Focus;
  readonly listing: Listing;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly configuration: Configuration,
    messages: Messages,
    memory: vscode.Memento,
  ) {
    const { setup } = configuration;
    this.monitor = new Monitor(setup, {
      folders: workspaceFolders,
      terminalFolders: () => this.terminals.claudeFolders,
      runsInTerminal: async (pid) => (await this.terminals.of(pid)) !== undefined,
    });
    this.tabs = new SessionTabs(setup);
    this.focus = new Focus(this.monitor, this.terminals, this.tabs, memory);
    this.listing = new Listing(this.monitor, setup);
    const mirror = (): void => void configuration.mirror().catch(messages.record);
    // With no session, nothing is written.
    this.monitor.once('read', () => {
      mirror();
      tidy(setup().state).catch(messages.record);
    });
    this.monitor.on('failed', messages.record);
    let { configFolder } = setup();
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.followNewFolders()),
      configuration.onDidChange(() => {
        mirror();
        this.monitor.refreshAll();
        void (configFolder === setup().configFolder ? this.monitor.scanThoroughly() : this.followNewFolders());
        ({ configFolder } = setup());
      }),
    );
    void this.monitor.scan();
  }

  /**
   * Which session and folder a command is about. Every command asks here, itself or through `hold` and `use`. It is the
   * one that the argument names (a session, a row or a file), else the one in front of the user, even past a pin.
   */
  async target(argument: unknown): Promise<Target> {
    const from = argument instanceof vscode.Uri ? 'editor' : fieldOf(argument, 'from');
    const session = (await this.namedBy(argument)) ?? (await this.inFront(from));
    const file = activeFile();
    const aroundFile = file && vscode.workspace.getWorkspaceFolder(file);
    const folders = [session?.project, aroundFile && pathOf(aroundFile.uri), ...workspaceFolders()];
    return { session, folder: folders.find((folder) => folder !== undefined && existsSync(folder)) };
  }

  /** Keeps a command's session followed. */
  async hold(argument: unknown): Promise<Hold> {
    const { session } = await this.target(argument);
    if (session) return this.monitor.hold(session);
    // Reading it names what is wrong with it.
    const opened = argument instanceof vscode.Uri ? argument : activeFile();
    if (opened && /\.jsonl$/i.test(opened.path)) return this.monitor.hold(await sessionInFile(pathOf(opened)));
    throw this.noSession();
  }

  /** Runs a command on its session, read up to this moment. */
  async use<T>(argument: unknown, action: (status: SessionStatus, follower: Follower) => Promise<T>): Promise<T> {
    const { follower, release } = await this.hold(argument);
    try {
      const reading = await follower.refresh();
      if (reading.kind === 'read') return await action(reading.status, follower);
      if (reading.kind === 'failed') throw new Problem(reading.cause);
      throw new NotYet(t('This session is new. Send Claude a prompt first.'));
    } finally {
      release();
    }
  }

  /** The light's session after a fresh look, since a command may outrun the watchers. */
  async shownNow(): Promise<Follower | undefined> {
    await this.monitor.scan();
    await this.focus.update();
    return this.focus.shown;
  }

  noSession(): Problem {
    return new NotYet(
      t(
        'No Claude Code session was found. Start Claude Code in this folder. If it is running already and keeps its sessions somewhere other than {0}, set contextGuard.configFolder.',
        projectsFolder(this.configuration.setup().configFolder),
      ),
      [t('Open a terminal'), () => vscode.commands.executeCommand('workbench.action.terminal.new')],
    );
  }

  dispose(): void {
    for (const part of [this.listeners, this.focus, this.tabs, this.terminals, this.monitor]) part.dispose();
  }

  private async namedBy(argument: unknown): Promise<Session | undefined> {
    if (argument instanceof vscode.Uri) return this.tabs.inFile(pathOf(argument));
    return [argument, fieldOf(argument, 'session')].find((one) => one instanceof Session);
  }

  /** The editor does not tell where the keyboard is. The shortcut does, and so does a link in the light's hover. */
  private async inFront(from: unknown): Promise<Session | undefined> {
    const shown = await this.shownNow();
    const { inTab, inTerminal } = this.focus;
    const byPlace = new Map<unknown, Follower | undefined>([
      ['light', shown],
      ['terminal', inTerminal ?? shown],
      ['editor', inTab ?? shown],
    ]);
    return (byPlace.get(from) ?? inTab ?? inTerminal ?? shown)?.session;
  }

  private async followNewFolders(): Promise<void> {
    await this.monitor.scanThoroughly();
    await this.focus.letGoOfStrangers();
  }
}

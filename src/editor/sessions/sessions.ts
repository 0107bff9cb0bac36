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
import { Terminals } from './terminals';

/** The session that a command's argument names: itself, or a row's. */
export function sessionIn(argument: unknown): Session | undefined {
  return [argument, fieldOf(argument, 'session')].find((one) => one instanceof Session);
}

/** The window's Claude Code sessions. */
export class Sessions implements vscode.Disposable {
  readonly terminals = new Terminals(() => void this.monitor.scanThoroughly());
  readonly monitor: Monitor;
  readonly focus: Focus;
  readonly listing: Listing;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly configuration: Configuration,
    messages: Messages,
  ) {
    const { setup } = configuration;
    this.monitor = new Monitor(setup, {
      folders: workspaceFolders,
      terminalFolders: () => this.terminals.claudeFolders,
      runsInTerminal: async (pid) => (await this.terminals.of(pid)) !== undefined,
    });
    this.focus = new Focus(this.monitor, this.terminals, setup);
    this.listing = new Listing(this.monitor, setup);
    const mirror = (): void => void configuration.mirror().catch(messages.record);
    // With no session, nothing is written.
    this.monitor.once('read', () => {
      mirror();
      tidy(setup().state).catch(messages.record);
    });
    this.monitor.on('failed', messages.record);
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.followNewFolders()),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('contextGuard.configFolder')) void this.followNewFolders();
      }),
      configuration.onDidChange(() => {
        mirror();
        this.monitor.refreshAll();
        void this.monitor.scanThoroughly();
      }),
    );
    void this.monitor.scan();
  }

  /** The session that a command is about: its argument's, else the one shown. */
  async hold(argument: unknown): Promise<Hold> {
    const named = sessionIn(argument);
    if (named) return this.monitor.hold(named);
    if (argument instanceof vscode.Uri) return this.monitor.hold(await sessionInFile(pathOf(argument)));
    const shown = await this.shownNow();
    if (shown) return this.monitor.keep(shown);
    // Reading it names what is wrong with it.
    const opened = activeFile();
    if (opened && /\.jsonl$/i.test(opened.path)) return this.hold(opened);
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

  /** The shown session after a fresh look, since a command may outrun the watchers. */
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
    for (const part of [this.listeners, this.focus, this.terminals, this.monitor]) part.dispose();
  }

  private async followNewFolders(): Promise<void> {
    await this.monitor.scanThoroughly();
    await this.focus.letGoOfStrangers();
  }
}

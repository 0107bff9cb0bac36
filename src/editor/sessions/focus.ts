import * as vscode from 'vscode';
import { projectsFolder } from '../../claude/projects';
import { lastAttended } from '../../following/choice';
import { coalesce } from '../../following/coalesce';
import type { Follower } from '../../following/follower';
import type { Hold, Monitor } from '../../following/monitor';
import { sessionInFile } from '../../session/session';
import type { Setup } from '../../session/setup';
import { isWithin } from '../../text/paths';
import { readOrigin } from '../../transcript/origin';
import { setContext } from '../commands';
import { activeFile, pathOf } from '../workspace';
import type { Terminals } from './terminals';

type Role = 'pinned' | 'inEditor' | 'latest' | 'shown';

/** Which session the light is about. */
export class Focus implements vscode.Disposable {
  private readonly holds: Partial<Record<Role, Hold>> = {};
  private wasPinnedLive = false;
  private editorPath: string | undefined;
  private terminal = vscode.window.activeTerminal;
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires whenever the choice was made anew, or the chosen session was read. */
  readonly onDidChange = this.changed.event;
  readonly update = coalesce(() => this.choose());
  private readonly listeners = vscode.Disposable.from(
    vscode.window.tabGroups.onDidChangeTabs(this.update),
    vscode.window.tabGroups.onDidChangeTabGroups(this.update),
    vscode.window.onDidChangeActiveTerminal(this.update),
  );

  constructor(
    private readonly monitor: Monitor,
    private readonly terminals: Terminals,
    private readonly setup: () => Setup,
  ) {
    monitor.on('scanned', () => void this.update());
    monitor.on('milestone', () => void this.update());
    monitor.on('read', (follower) => follower === this.shown && this.changed.fire());
  }

  get shown(): Follower | undefined {
    return this.holds.shown?.follower;
  }

  get pinned(): Follower | undefined {
    return this.holds.pinned?.follower;
  }

  async pin(follower: Follower | undefined): Promise<void> {
    this.assign('pinned', follower);
    this.wasPinnedLive = false;
    await this.update();
  }

  /** For when the window's folders have changed: a session that is none of theirs no longer keeps the light. */
  async letGoOfStrangers(): Promise<void> {
    for (const role of ['latest', 'shown'] as const)
      if (!this.holds[role]?.follower.isCurrent) this.assign(role, undefined);
    await this.update();
  }

  dispose(): void {
    this.listeners.dispose();
    this.changed.dispose();
  }

  private async choose(): Promise<void> {
    await this.followActiveEditor();
    const inTerminal = await this.inActiveTerminal();
    if (this.pinned && (isGone(this.pinned) || (this.wasPinnedLive && !this.pinned.live)))
      this.assign('pinned', undefined);
    this.wasPinnedLive = this.pinned?.live !== undefined;

    // A session that was only looked at, or pinned for a while, does not compete afterwards.
    const present = this.monitor.followers.filter((follower) => !isGone(follower));
    this.assign('latest', lastAttended(present.filter((one) => one.isCurrent || one === this.holds.latest?.follower)));
    const { pinned, inEditor, latest } = this.holds;
    const before = present.find((follower) => follower === this.shown);
    this.assign('shown', pinned?.follower ?? inEditor?.follower ?? inTerminal ?? latest?.follower ?? before);
    this.changed.fire();
  }

  private async followActiveEditor(): Promise<void> {
    const file = activeFile();
    const path = file && pathOf(file);
    if (path === this.editorPath) return;
    this.editorPath = path;
    const hold =
      path !== undefined && (await this.isTranscript(path)) && (await this.monitor.hold(await sessionInFile(path)));
    this.assign('inEditor', hold ? hold.follower : undefined);
    setContext('isTranscriptActive', hold !== false);
    if (!hold) return;
    if (hold.follower.isCurrent) hold.follower.attendedAt = Date.now();
    hold.release();
  }

  /** Any other JSON Lines file is none of our business. */
  private async isTranscript(path: string): Promise<boolean> {
    if (!/\.jsonl$/i.test(path)) return false;
    return isWithin(projectsFolder(this.setup().configFolder), path) || (await readOrigin(path))?.uuid !== undefined;
  }

  private async inActiveTerminal(): Promise<Follower | undefined> {
    const hasMoved = this.terminal !== vscode.window.activeTerminal;
    this.terminal = vscode.window.activeTerminal;
    for (const follower of this.monitor.followers) {
      if (!this.terminal || !follower.live || (await this.terminals.of(follower.live.pid)) !== this.terminal) continue;
      if (hasMoved) follower.attendedAt = Date.now();
      return follower;
    }
    return undefined;
  }

  private assign(role: Role, follower: Follower | undefined): void {
    this.holds[role]?.release();
    this.holds[role] = follower && this.monitor.keep(follower);
  }
}

/** Its transcript was deleted, or it ended before the first prompt. */
function isGone({ live, file, reading }: Follower): boolean {
  return !live && !file && reading.kind !== 'unread';
}

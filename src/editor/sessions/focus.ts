import * as vscode from 'vscode';
import * as z from 'zod/mini';
import { lastAttended } from '../../following/choice';
import { coalesce } from '../../following/coalesce';
import type { Follower } from '../../following/follower';
import type { Hold, Monitor } from '../../following/monitor';
import type { Session } from '../../session/session';
import { shaped } from '../../text/fields';
import { setContext } from '../commands';
import { isPanelTabActive } from '../panel/commands';
import { activeFile } from '../workspace';
import { storedSession, toStored } from './stored';
import type { SessionTabs } from './tabs';
import type { Terminals } from './terminals';

type Role = 'pinned' | 'inTab' | 'inTerminal' | 'latest' | 'shown';

const PIN_KEY = 'pinnedSession';
const storedPin = z.object({ session: storedSession, wasLive: z.boolean() });

/** Which session is pinned, which are in front of the user, and which of them the light is about. */
export class Focus implements vscode.Disposable {
  private readonly holds: Partial<Record<Role, Hold>> = {};
  private wasPinnedLive = false;
  private tabSession: Session | undefined;
  private terminal = vscode.window.activeTerminal;
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires whenever the choice was made anew, or the chosen session was read. */
  readonly onDidChange = this.changed.event;
  readonly update = coalesce(() => this.choose());
  private readonly listeners: vscode.Disposable;
  private readonly pinRestored: Promise<void>;

  constructor(
    private readonly monitor: Monitor,
    private readonly terminals: Terminals,
    private readonly tabs: SessionTabs,
    private readonly memory: vscode.Memento,
  ) {
    this.pinRestored = this.restorePin();
    this.listeners = vscode.Disposable.from(
      tabs.onDidChange(this.update),
      vscode.window.onDidChangeActiveTerminal(this.update),
    );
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

  /** The session whose transcript, review, timeline or chat panel is the active tab. */
  get inTab(): Follower | undefined {
    return this.holds.inTab?.follower;
  }

  get inTerminal(): Follower | undefined {
    return this.holds.inTerminal?.follower;
  }

  async pin(follower: Follower | undefined): Promise<void> {
    await this.pinRestored;
    await this.setPin(follower);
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
    await this.pinRestored;
    await this.followActiveTab();
    this.assign('inTerminal', await this.findInActiveTerminal());
    await this.endPinWithItsSession();

    // A session that was only looked at, or pinned for a while, does not compete afterwards.
    const present = this.monitor.followers.filter((follower) => !isGone(follower) && !follower.belongsElsewhere);
    this.assign('latest', lastAttended(present.filter((one) => one.isCurrent || one === this.holds.latest?.follower)));
    const before = present.find((follower) => follower === this.shown);
    this.assign('shown', this.pinned ?? this.inTab ?? this.inTerminal ?? this.holds.latest?.follower ?? before);
    this.changed.fire();
  }

  private async restorePin(): Promise<void> {
    const stored = shaped(storedPin, this.memory.get(PIN_KEY));
    if (!stored) return;
    // Only a scan tells whether it is still live.
    await this.monitor.scan();
    this.holds.pinned = await this.monitor.hold(stored.session);
    this.wasPinnedLive = stored.wasLive;
  }

  private async endPinWithItsSession(): Promise<void> {
    const { pinned } = this;
    if (pinned && (isGone(pinned) || (this.wasPinnedLive && !pinned.live))) await this.setPin(undefined);
    else if (pinned?.live && !this.wasPinnedLive) await this.setPin(pinned);
  }

  private async setPin(follower: Follower | undefined): Promise<void> {
    this.assign('pinned', follower);
    this.wasPinnedLive = follower?.live !== undefined;
    await this.memory.update(PIN_KEY, follower && { session: toStored(follower.session), wasLive: this.wasPinnedLive });
  }

  private async followActiveTab(): Promise<void> {
    // The chat panel does not tell which session a tab shows.
    const inPanel = isPanelTabActive() && lastAttended(this.monitor.followers.filter(({ isInPanel }) => isInPanel));
    const session = inPanel ? inPanel.session : await this.tabs.active();
    if (session === this.tabSession) return;
    this.tabSession = session;
    const hold = session && (await this.monitor.hold(session));
    this.assign('inTab', hold?.follower);
    setContext('isTranscriptActive', session !== undefined && /\.jsonl$/i.test(activeFile()?.path ?? ''));
    if (hold?.follower.isCurrent) hold.follower.attendedAt = Date.now();
    hold?.release();
  }

  private async findInActiveTerminal(): Promise<Follower | undefined> {
    const hasMoved = this.terminal !== vscode.window.activeTerminal;
    this.terminal = vscode.window.activeTerminal;
    for (const follower of this.terminal ? this.monitor.followers : []) {
      for (const { pid } of follower.processes) {
        if ((await this.terminals.of(pid)) !== this.terminal) continue;
        follower.focusedPid = pid;
        if (hasMoved) follower.attendedAt = Date.now();
        return follower;
      }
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
  return !live && reading.kind !== 'unread' && (!file || reading.kind === 'new');
}

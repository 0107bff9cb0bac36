import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { isHeadless } from '../../claude/registry';
import type { Follower } from '../../following/follower';
import type { Milestone } from '../../following/milestones';
import { aboutSession } from '../../views/sessions';
import type { Parts } from '../parts';
import { tellCompaction } from './compaction';
import { tellLevel } from './level';
import { tellMissent } from './missent';

/** A window in the background leaves a notice this long to the one in front, and to Claude Code's own hook. */
const GIVE_WAY_MS = 1500;

/** Tells the user what happened in a session. */
export function registerNotices(parts: Parts): vscode.Disposable {
  const { sessions, messages } = parts;

  async function tell(follower: Follower, milestone: Milestone): Promise<void> {
    if (milestone === 'compaction') messages.withdraw(follower.session.id);
    if (milestone === 'prompt' || isHeadless(follower.entrypoint) || follower.silentSince(Date.now()) !== undefined)
      return;
    if (!vscode.window.state.focused) await sleep(GIVE_WAY_MS);
    const { status } = follower;
    if (!status) return;
    const isObvious = sessions.monitor.followers.length === 1;
    const named = (text: string, nameChars?: number): string =>
      isObvious ? text : aboutSession(status, text, nameChars);

    if (milestone === 'compaction') await tellCompaction(parts, follower, named);
    else if (milestone === 'turnEnd' && status.segment.turnEnd) await tellLevel(parts, status, named);
    else if (milestone === 'missentCompact') await tellMissent(parts, status, named);
  }

  const listener = (follower: Follower, milestone: Milestone): void =>
    void tell(follower, milestone).catch(messages.record);
  sessions.monitor.on('milestone', listener);
  return new vscode.Disposable(() => sessions.monitor.off('milestone', listener));
}

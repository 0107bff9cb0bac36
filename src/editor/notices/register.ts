import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { isHeadless } from '../../claude/registry';
import type { Follower } from '../../session/following/follower';
import type { News } from '../../session/following/news';
import { sessionName } from '../../views/sessions';
import type { Parts } from '../parts';
import { tellLevel } from './level';

/** A window in the background leaves a notice this long to the one in front, and to Claude Code's own hook. */
const GIVE_WAY_MS = 1500;

/** Tells the user what happened in a session. */
export function registerNotices(parts: Parts): vscode.Disposable {
  const { sessions, messages } = parts;

  async function tell(follower: Follower, news: News): Promise<void> {
    if (news === 'prompt' || isHeadless(follower.entrypoint) || follower.silentSince(Date.now()) !== undefined) return;
    if (!vscode.window.state.focused) await sleep(GIVE_WAY_MS);
    const { status } = follower;
    if (!status) return;
    const isObvious = sessions.monitor.followers.length === 1;
    const named = (text: string): string =>
      isObvious ? text : `${text} “${sessionName(status.title, status.session.id, 50)}”`;

    if (news === 'compaction') await (await import('./compaction')).tellCompaction(parts, follower, named);
    else if (news === 'turnEnd' && status.segment.turnEnd) await tellLevel(parts, status, named);
    else if (news === 'missentCompact') await (await import('./missent')).tellMissent(parts, status, named);
  }

  const listener = (follower: Follower, news: News): void => void tell(follower, news).catch(messages.record);
  sessions.monitor.on('news', listener);
  return new vscode.Disposable(() => sessions.monitor.off('news', listener));
}

import type { Health } from '../health/assess';
import { lastMessageTime } from './last-activity';
import { branchOf } from './save';
import type { Session } from './session';
import type { SessionStatus } from './status';

/** What a list shows of a session. It keeps nothing else of the transcript. */
export interface Overview {
  title?: string;
  /** Of its last message. */
  time?: number;
  branch?: string;
  health?: Pick<Health, 'level' | 'context'>;
  problem?: string;
}

export interface Listed extends Overview {
  session: Session;
  isLive: boolean;
  isHeadless: boolean;
}

export function overviewOf(status: SessionStatus): Overview {
  const { level, context } = status.health;
  return { title: status.title, time: lastMessageTime(status), branch: branchOf(status), health: { level, context } };
}

export function newestFirst(a: Overview, b: Overview): number {
  return (b.time ?? 0) - (a.time ?? 0);
}

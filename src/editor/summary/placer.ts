import { inputStateOf, KEYS_TO_MAKE_ROOM, keysToPlace } from '../../claude/input-box';
import { COMPACT_PREFIX } from '../../document/prompts';
import type { Session } from '../../session/session';
import { notePlaced, wasPlaced } from '../../state/placements';
import { setting } from '../configuration';
import type { Parts } from '../parts';

export type Placement = 'placed' | 'alreadyPlaced' | 'busy' | 'unreachable';

/** Puts `/compact` into Claude Code's input box, for the user to send. */
export class Placer {
  /** Two runs at once would both find the box free. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: Parts) {}

  /** With `again`, the user has taken the earlier command out of the box. */
  place(session: Session, argument: string, again = false): Promise<Placement> {
    const placement = this.queue
      .then(() => this.placeNow(session, argument, again))
      .catch((error: unknown): Placement => {
        this.parts.messages.record(error);
        return 'unreachable';
      });
    return (this.queue = placement);
  }

  private async placeNow(session: Session, argument: string, again: boolean): Promise<Placement> {
    const { sessions, configuration } = this.parts;
    const { configFolder, state } = configuration.setup();
    const { live, status } = sessions.monitor.followerOf(session.path) ?? {};
    if (!live || !status || setting('placeInTerminal') === false) return 'unreachable';
    const terminal = await sessions.terminals.of(live.pid);
    const shellPid = await terminal?.processId;
    if (!terminal || shellPid === undefined) return 'unreachable';
    const input = await inputStateOf(configFolder, live.pid, shellPid);
    if (input !== 'ready') return input;

    terminal.show();
    // Until a prompt or a compaction, the box may hold our command, and stashing that would overwrite the draft.
    const moment = `${status.segment.id} ${status.segment.lastPrompt?.offset ?? 0}`;
    const isWaiting = await wasPlaced(state, session.id, moment);
    if (isWaiting && !again) return 'alreadyPlaced';
    await notePlaced(state, session.id, moment);
    terminal.sendText((isWaiting ? '' : KEYS_TO_MAKE_ROOM) + keysToPlace(COMPACT_PREFIX, argument), false);
    return 'placed';
  }
}

import { keysToPlace, readyForInput } from '../../claude/input-box';
import type { SessionStatus } from '../../session/status';
import { COMPACT_PREFIX } from '../../summary/prompts';
import { setting } from '../configuration';
import type { Parts } from '../parts';

/** `busy`: its terminal is here, but Claude Code is working or asking. `elsewhere`: it has none in this window. */
export type Placement = 'placed' | 'alreadyPlaced' | 'busy' | 'elsewhere';

/** Puts `/compact` into Claude Code's input box, for the user to send. */
export class Placer {
  /** For each session with a command in its box, where the conversation stood. */
  private readonly waiting = new Map<string, string>();

  constructor(private readonly parts: Parts) {
    const { monitor } = parts.sessions;
    monitor.on('scanned', () => {
      const idle = monitor.followers.filter(({ live }) => live?.status === 'idle').map(({ session }) => session.id);
      for (const id of this.waiting.keys()) if (!idle.includes(id)) this.waiting.delete(id);
    });
  }

  /** With `again`, the user has emptied the box, and their draft is in Claude Code's stash already. */
  async place({ session, segment }: SessionStatus, argument: string, again = false): Promise<Placement> {
    const { sessions, configuration } = this.parts;
    const pid = sessions.monitor.followerOf(session.path)?.live?.pid;
    const terminal =
      pid === undefined || setting('placeInTerminal') === false ? undefined : await sessions.terminals.of(pid);
    if (!terminal) return 'elsewhere';
    const ready = await readyForInput(configuration.setup().configFolder, session.id);
    if (ready?.pid !== pid) return 'busy';

    terminal.show();
    const moment = `${segment.id} ${segment.reach}`;
    if (this.waiting.get(session.id) === moment && !again) return 'alreadyPlaced';
    this.waiting.set(session.id, moment);
    terminal.sendText(keysToPlace(COMPACT_PREFIX, argument, { stashesDraft: !again }), false);
    return 'placed';
  }
}

import { printable } from '../text/excerpt';
import { ownsKeyboard } from './processes';
import { liveSessions } from './registry';

// Keys are sent in the CSI-u encoding: plain control characters in one write with a paste would be taken for text.
const STASH_DRAFT = '\x1b[115;5u';
const LEAVE_SHELL_MODE = '\x1b[97;5u\x1b[127u\x1b[101;5u';

/** Empties the input box. Claude Code gives the draft back after the next command. */
export const KEYS_TO_MAKE_ROOM = STASH_DRAFT + LEAVE_SHELL_MODE;

/** Leaves a command in the input box, unsent. The name goes by itself, since a long paste folds into a placeholder. */
export function keysToPlace(name: string, argument: string): string {
  return [name, argument].map((text) => `\x1b[200~${printable(text)}\x1b[201~`).join('');
}

/** `busy`: it works, or shows a dialog. `unreachable`: keys could land in a shell or in another program. */
export type InputState = 'ready' | 'busy' | 'unreachable';

/** Whether what is typed in a shell's terminal would now reach the session's input box. */
export async function inputStateOf(configFolder: string, pid: number, shellPid: number): Promise<InputState> {
  // On Windows this takes seconds, in which a turn or a dialog may begin. So the status is read last.
  const isInFront = await ownsKeyboard(pid, shellPid);
  const status = (await liveSessions(configFolder)).find((live) => live.pid === pid)?.status;
  if (status === 'busy' || status === 'waiting') return 'busy';
  // `shell`: a command runs in the background, and the box is free.
  const isFree = status === 'idle' || status === 'shell';
  return isFree && isInFront ? 'ready' : 'unreachable';
}

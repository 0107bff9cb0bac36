import { printable } from '../text/excerpt';
import { hasTerminal } from './processes';
import { liveSessions, type LiveSession } from './registry';

// Keys are sent in the CSI-u encoding: plain control characters in one write with a paste would be taken for text.
const STASH_DRAFT = '\x1b[115;5u';
const LEAVE_SHELL_MODE = '\x1b[97;5u\x1b[127u\x1b[101;5u';

function paste(text: string): string {
  return `\x1b[200~${printable(text)}\x1b[201~`;
}

/**
 * What to write to Claude Code's terminal to leave a command in its input box, unsent. The name is pasted by itself,
 * since a long paste is folded into a placeholder. Claude Code gives a stashed draft back after the command.
 */
export function keysToPlace(name: string, argument: string, { stashesDraft }: { stashesDraft: boolean }): string {
  return `${stashesDraft ? STASH_DRAFT : ''}${LEAVE_SHELL_MODE}${paste(name)}${paste(argument)}`;
}

/** The session's process, if what is typed in its terminal would now reach the input box: not a shell or a dialog. */
export async function readyForInput(configFolder: string, sessionId: string): Promise<LiveSession | undefined> {
  const live = (await liveSessions(configFolder)).find((one) => one.sessionId === sessionId && one.status === 'idle');
  return live && (await hasTerminal(live.pid)) ? live : undefined;
}

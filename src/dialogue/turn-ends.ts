import type { TranscriptEvent } from '../transcript/events';

const CHARS_OF_A_CLOSING_REPLY = 300;

/** Tells where turns end. Old versions of Claude Code record no end, which shows when a prompt follows a reply. */
export class TurnEnds {
  private ends: 'unknown' | 'recorded' | 'unrecorded' = 'unknown';
  private lastSaid: 'prompt' | 'reply' | 'toolCall' | undefined;

  /** The last prompt has had neither a reply nor a call. */
  get isUnanswered(): boolean {
    return this.lastSaid === 'prompt';
  }

  /** Whether this event closes a turn, which has or has not edited files. */
  isAt(event: TranscriptEvent, hasEdited: boolean): boolean {
    if (event.kind !== 'reply') return event.kind === 'turnEnd' || event.kind === 'interruption';
    return this.ends === 'unrecorded' && (hasEdited || event.text.length >= CHARS_OF_A_CLOSING_REPLY);
  }

  note({ kind }: TranscriptEvent, isInTurn: boolean): void {
    if (kind === 'turnEnd') this.ends = 'recorded';
    if (kind === 'prompt' && this.ends === 'unknown' && isInTurn && this.lastSaid === 'reply') this.ends = 'unrecorded';
    if (kind === 'prompt' || kind === 'reply' || kind === 'toolCall') this.lastSaid = kind;
  }
}

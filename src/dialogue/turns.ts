import { splitAtHandoff } from '../document/handoff';
import { carriedSummary, isMissentCompact, withoutOwnText } from '../document/own-text';
import { detached } from '../text/excerpt';
import { TurnLinks } from '../transcript/branches';
import { opensTurn, type EventOf, type Position, type TranscriptEvent } from '../transcript/events';
import { shortened } from './results';
import { typedIn } from './typed';

/** What the user said to Claude. */
export interface Message {
  kind: 'message';
  at: Position;
  /**
   * `queued` was typed while Claude worked, and `waiting` has not even reached it. `note` came with an accepted call.
   * `command` is a slash command, whose name opens `words`, and `goal` is the task given to `/goal`.
   */
  how: 'prompt' | 'queued' | 'waiting' | 'note' | 'command' | 'goal';
  /** The user's own words, one paragraph or list item to a line. */
  words: string;
  /** It also held a log, code, or someone else's text. */
  hasPaste: boolean;
}

/** A plan of Claude's that the user approved, as Markdown. */
export interface ApprovedPlan {
  kind: 'plan';
  at: Position;
  markdown: string;
}

/** A summary of ours that was brought into the context. */
export interface Carried {
  kind: 'carried';
  at: Position;
  markdown: string;
  /** The user pasted it as a hand-off. Otherwise a hook or `/compact` brought it. */
  isPasted: boolean;
}

type Kept = 'reply' | 'toolResult' | 'backgroundReport' | 'userCommand' | 'userCommandOutput' | 'interruption';
export type Step = Message | ApprovedPlan | Carried | EventOf<Kept | 'backgroundEnd' | 'place' | 'turnEnd'>;

/** A message or command of the user's, and all that followed it. After a compaction, a turn goes on without one. */
export interface Turn {
  line: number;
  steps: Step[];
}

/** Groups events into turns, and notes which turn each one follows. */
export class TurnBuilder {
  readonly links = new TurnLinks();
  private turns: Turn[] = [];
  private waiting: Message[] = [];

  /** The turns since the last `take`. What waits in the queue comes last. */
  get open(): Turn[] {
    const last = this.turns.at(-1);
    return last ? this.turns.with(-1, { ...last, steps: [...last.steps, ...this.waiting] }) : [];
  }

  see(event: TranscriptEvent): void {
    const { line } = event.at;
    this.links.see(event);
    if (event.kind === 'queue') this.waiting = event.waiting.map(({ text, at }) => messageOf(text, 'waiting', at));
    if (opensTurn(event)) {
      this.turns.push({ line, steps: [] });
      this.waiting = [];
    }
    // Older versions record no stop reason, and a call that still runs has no step.
    const last = this.turns.at(-1)?.steps.at(-1);
    if (event.kind === 'toolCall' && last?.kind === 'reply') last.isMidTurn = true;
    const steps = stepsOf(event);
    if (steps.length > 0 && this.turns.length === 0) this.turns.push({ line: 0, steps: [] });
    this.turns.at(-1)?.steps.push(...steps);
  }

  /** Gives away the turns that began before a line. */
  take(before: number): Turn[] {
    const taken = this.turns.filter(({ line }) => line < before);
    this.turns = this.turns.slice(taken.length);
    return taken;
  }
}

function stepsOf(event: TranscriptEvent): Step[] {
  const { at } = event;
  if (event.kind === 'prompt' && isMissentCompact(event)) return [];
  const carried = carriedSummary(event);
  if (carried !== undefined) {
    if (event.kind !== 'prompt') return [{ kind: 'carried', at, markdown: carried, isPasted: false }];
    const beside = withoutOwnText(event.text);
    const handoff: Carried = { kind: 'carried', at, markdown: splitAtHandoff(carried).handoff, isPasted: true };
    return beside === '' ? [handoff] : [handoff, messageOf(beside, 'prompt', at)];
  }

  switch (event.kind) {
    case 'prompt':
      if (event.source === 'plan') return [{ kind: 'plan', at, markdown: event.text.replace(/^[^:]*:/, '') }];
      return [messageOf(event.text, event.source === 'typed' ? 'prompt' : event.source, at, event.pasted.length > 0)];
    case 'remark':
      return [messageOf(event.text, event.source, at)];
    case 'localCommand':
      return event.name === '/goal' ? [messageOf(event.args, 'goal', at)] : [];
    case 'toolResult':
      return event.detail?.kind === 'plan' ? [{ kind: 'plan', at, markdown: event.detail.plan }] : [shortened(event)];
    case 'reply':
    case 'backgroundReport':
    case 'backgroundEnd':
    case 'userCommand':
    case 'userCommandOutput':
    case 'interruption':
    case 'place':
    case 'turnEnd':
      return [event];
    default:
      return [];
  }
}

function messageOf(text: string, how: Message['how'], at: Position, hasMarkedPaste = false): Message {
  const { words, hasPaste } = typedIn(text);
  return { kind: 'message', at, how, words: detached(words), hasPaste: hasPaste || hasMarkedPaste };
}

import { excerpt } from '../text/excerpt';
import type { Position, TranscriptEvent } from '../transcript/events';
import type { ToolCall } from '../transcript/tools';
import type { Cost } from './growth';

const EVIDENCE_CHARS = 120;

/** One thing that was counted: which file, command or prompt, and where. */
export interface Evidence {
  text: string;
  at: Position;
  /** How big it was: lines, or calls in a run. */
  size?: number;
  costs?: (Cost | undefined)[];
}

/** Watches one segment for one thing. Its count is the number of pieces of evidence. */
export interface Check {
  readonly evidence: readonly Evidence[];
  see(event: TranscriptEvent, cost: Cost | undefined): void;
}

/** A check that judges each event by itself. */
export function checkEach(find: (event: TranscriptEvent) => Pick<Evidence, 'text' | 'size'> | undefined): Check {
  const evidence: Evidence[] = [];
  return {
    evidence,
    see(event, cost) {
      const found = find(event);
      if (found) evidence.push({ text: found.text, size: found.size, at: event.at, costs: cost && [cost] });
    },
  };
}

export function quote(text: string): string {
  return excerpt(text, EVIDENCE_CHARS);
}

/** What a call was aimed at: its file, command or query. */
export function targetOf({ action }: ToolCall): string | undefined {
  if ('path' in action) return action.path;
  if (action.kind === 'shell') return quote(action.command);
  const subject = action.kind === 'agent' ? action.description : action.kind === 'other' ? action.target : undefined;
  return subject && quote(subject);
}

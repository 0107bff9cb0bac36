import { countLines } from '../text/excerpt';
import type { TranscriptEvent, Usage } from '../transcript/events';

/** Prose has about four characters to a token. Twice that means the reply's reported output is too low. */
const MOST_CHARS_PER_TOKEN = 8;

/** The tokens that something added to the context. They are known once the next request has reported its size. */
export interface Cost {
  tokens: number | undefined;
  /** It arrived together with other things, and this is its share by length. */
  isEstimate: boolean;
}

export function totalCost(costs: (Cost | undefined)[]): Cost {
  const known = costs.flatMap((cost) => cost?.tokens ?? []);
  return {
    tokens: known.length === 0 ? undefined : known.reduce((sum, tokens) => sum + tokens, 0),
    isEstimate: known.length < costs.length || costs.some((cost) => cost?.isEstimate),
  };
}

/** Shares out the growth in reported usage between two requests among the things that arrived in between. */
export class GrowthMeter {
  private previous: Usage | undefined;
  private arrived: { length: number; cost: Cost }[] = [];
  private replyLength = 0;

  /** The cost of what this event put into the context, if anything. It is filled in later. */
  measure(event: TranscriptEvent): Cost | undefined {
    if (event.kind === 'usage') this.settle(event);
    if (event.kind === 'reply') this.replyLength += event.text.length;
    if (event.kind === 'compaction' || event.kind === 'branch') {
      this.previous = undefined;
      this.arrived = [];
    }
    const length = lengthAdded(event);
    if (length === undefined) return undefined;
    const cost: Cost = { tokens: undefined, isEstimate: false };
    this.arrived.push({ length: length + 1, cost });
    return cost;
  }

  private settle(usage: Usage): void {
    const { previous, arrived, replyLength } = this;
    this.previous = usage;
    if (previous && previous.messageId === usage.messageId && previous.contextTokens === usage.contextTokens) return;
    this.arrived = [];
    this.replyLength = 0;
    // The first request holds the start-up text too, and a context that shrank says nothing of what was added.
    if (!previous || usage.contextTokens < previous.contextTokens) return;
    const growth = Math.max(0, usage.contextTokens - previous.contextTokens - previous.outputTokens);
    // Some versions record the output before the reply is written. Its words are then part of the growth.
    const unreported = replyLength > previous.outputTokens * MOST_CHARS_PER_TOKEN ? replyLength : 0;
    const totalLength = arrived.reduce((sum, { length }) => sum + length, unreported);
    for (const { length, cost } of arrived) {
      cost.tokens = Math.round((growth * length) / totalLength);
      cost.isEstimate = arrived.length > 1 || unreported > 0;
    }
  }
}

function lengthAdded(event: TranscriptEvent): number | undefined {
  switch (event.kind) {
    case 'prompt':
      return [event.text, ...event.pasted].reduce((sum, text) => sum + sizeOf(text), 0);
    case 'toolResult':
      return sizeOf(event.output);
    case 'backgroundReport':
    case 'hookContext':
      return sizeOf(event.text);
    default:
      return undefined;
  }
}

/** In bytes, which follow tokens better than characters do. A line break is a token of its own, so it counts twice. */
function sizeOf(text: string): number {
  return Buffer.byteLength(text) + Math.max(0, countLines(text) - 1);
}

import { repeatsEarlierWords } from '../dialogue/forgetting';
import { isCarrier } from '../document/own-text';
import { countLines } from '../text/excerpt';
import type { TranscriptEvent } from '../transcript/events';
import { checkEach, quote, targetOf, type Check } from './check';
import type { Sizes } from './thresholds';

// The metrics and signals that judge each event by itself.

export function toolCalls(): Check {
  return checkEach((event) =>
    event.kind === 'toolCall' ? { text: targetOf(event.call) ?? event.call.name } : undefined,
  );
}

export function exchanges(): Check {
  return checkEach((event) =>
    event.kind === 'prompt' ? { text: quote(event.text || (event.pasted[0] ?? '')) } : undefined,
  );
}

export function longOutputs({ longOutputLines }: Sizes): Check {
  return checkEach((event) => {
    if (event.kind !== 'toolResult' || event.call.action.kind !== 'shell') return undefined;
    const size = countLines(event.output);
    return size > longOutputLines ? { text: quote(event.call.action.command), size } : undefined;
  });
}

export function largeRead({ largeReadLines }: Sizes): Check {
  return checkEach((event) => {
    if (event.kind !== 'toolResult' || event.detail?.kind !== 'file') return undefined;
    const { action } = event.call;
    if (action.kind !== 'read' || action.isRanged) return undefined;
    const { lines } = event.detail;
    const size = typeof lines === 'object' ? (lines.totalLines ?? countLines(lines.content)) : 0;
    return size > largeReadLines ? { text: action.path, size } : undefined;
  });
}

export function forgetting(): Check {
  return checkEach((event) => {
    const words = wordsOfPerson(event);
    return words !== undefined && repeatsEarlierWords(words) ? { text: quote(words) } : undefined;
  });
}

function wordsOfPerson(event: TranscriptEvent): string | undefined {
  if (event.kind === 'prompt') return event.source === 'plan' || isCarrier(event) ? undefined : event.text;
  if (event.kind === 'remark') return event.text;
  return event.kind === 'toolResult' ? event.reason : undefined;
}

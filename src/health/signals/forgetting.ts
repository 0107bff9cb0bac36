import { repeatsEarlierWords } from '../../conversation/forgetting';
import { isCarrier } from '../../conversation/handoff';
import type { TranscriptEvent } from '../../transcript/events';
import { checkEach, quote, type Check } from '../check';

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

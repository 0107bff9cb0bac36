import { checkEach, quote, type Check } from '../check';
import type { Sizes } from '../thresholds';

export function longOutputs({ longOutputLines }: Sizes): Check {
  return checkEach((event) => {
    if (event.kind !== 'toolResult' || event.call.action.kind !== 'shell') return undefined;
    // A line break takes two bytes.
    const size = event.output.size < 2 * longOutputLines ? 0 : event.output.countLines();
    return size > longOutputLines ? { text: quote(event.call.action.command), size } : undefined;
  });
}

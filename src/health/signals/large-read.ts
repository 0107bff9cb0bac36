import { countLines } from '../../text/excerpt';
import { checkEach, type Check } from '../check';
import type { Sizes } from '../thresholds';

export function largeRead({ largeReadLines }: Sizes): Check {
  return checkEach((event) => {
    if (event.kind !== 'toolResult' || event.detail?.kind !== 'lines') return undefined;
    const { action } = event.call;
    if (action.kind !== 'read' || action.isRanged) return undefined;
    const size = event.detail.totalLines ?? countLines(event.detail.content);
    return size > largeReadLines ? { text: action.path, size } : undefined;
  });
}

import { checkEach, type Check } from '../check';
import type { Sizes } from '../thresholds';

export function largeRead({ largeReadLines }: Sizes): Check {
  return checkEach((event) => {
    if (event.kind !== 'toolResult' || event.detail?.kind !== 'file') return undefined;
    const { action } = event.call;
    if (action.kind !== 'read' || action.isRanged) return undefined;
    const lines = event.detail.lines();
    const size = typeof lines === 'object' ? (lines.totalLines ?? lines.content.countLines()) : 0;
    return size > largeReadLines ? { text: action.path, size } : undefined;
  });
}

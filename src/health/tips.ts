import type { Evidence } from './check';
import { totalCost, type Cost } from './growth';
import type { CheckId, SegmentCounts } from './segment';

export const TIP_IDS = ['largeRead', 'longOutputs', 'rereads', 'exploration', 'oneByOne'] as const satisfies CheckId[];
export type TipId = (typeof TIP_IDS)[number];

/** A tip that would save less of the context than this is not worth reading. */
const SMALLEST_SHARE = 0.02;

/** A habit that cost this segment something, with its costliest case. */
export interface Tip {
  id: TipId;
  evidence: Evidence;
  cost: Cost;
}

/** Costliest first. One whose cost is not known stays. */
export function findTips(segment: SegmentCounts): Tip[] {
  const tips = TIP_IDS.flatMap((id) => {
    let costliest: Tip | undefined;
    for (const evidence of segment.evidence(id)) {
      // Batching saves requests; the results would fill the context all the same.
      const tip = { id, evidence, cost: totalCost(id === 'oneByOne' ? [] : (evidence.costs ?? [])) };
      if (!costliest || byCost(tip, costliest) < 0) costliest = tip;
    }
    return costliest ?? [];
  });
  const smallest = (segment.contextTokens ?? 0) * SMALLEST_SHARE;
  return tips
    .filter(({ cost }) => (cost.tokens ?? Infinity) >= smallest)
    .sort((a, b) => (b.cost.tokens ?? 0) - (a.cost.tokens ?? 0));
}

function byCost(a: Tip, b: Tip): number {
  return (b.cost.tokens ?? 0) - (a.cost.tokens ?? 0) || (b.evidence.size ?? 0) - (a.evidence.size ?? 0);
}

import type { Level } from '../../health/level';
import { shortTokens } from '../../health/wording';
import { t } from '../../l10n/t';
import type { History } from '../../timeline/reader';
import { levelChanges } from './levels';

/** A line this many times above the peak would flatten the curve, so it is named and not drawn. */
const FARTHEST_LINE = 3;
const HEADROOM = 1.1;

/** Requests are numbered from 1, through the whole session. */
export interface Span {
  first: number;
  last: number;
}

export interface ChartView {
  tokens: number[];
  /** The top of the token axis. */
  ceiling: number;
  /** Where Claude Code will compact. It may lie above the ceiling. */
  line: { tokens: number; label: string } | undefined;
  segments: Span[];
  /** The first request after each compaction, which may be still to come. */
  compactions: number[];
  prompts: number[];
  /** Every request lies in one of these. `isChange` is false for the green that a segment begins with. */
  levels: (Span & { level: Level; isChange: boolean })[];
}

export function chartView(history: History): ChartView {
  const { segments, status } = history;
  const chart: ChartView = { ...scaleOf(history), tokens: [], segments: [], compactions: [], prompts: [], levels: [] };
  for (const segment of segments) {
    const first = chart.tokens.length + 1;
    for (const { tokens, prompt } of segment.requests.points) {
      chart.tokens.push(tokens);
      if (prompt !== undefined) chart.prompts.push(chart.tokens.length);
    }
    chart.segments.push({ first, last: chart.tokens.length });
    if (segment.opening) chart.compactions.push(first);
    const starts = [{ index: 0, level: 'green' } as const, ...levelChanges(segment, status)];
    for (const [place, { index, level }] of starts.entries()) {
      const end = starts[place + 1]?.index ?? segment.requests.points.length;
      if (end > index) chart.levels.push({ first: first + index, last: first + end - 1, level, isChange: place > 0 });
    }
  }
  return chart;
}

function scaleOf({ segments, status }: History): Pick<ChartView, 'ceiling' | 'line'> {
  const peak = segments.reduce((most, { requests }) => Math.max(most, requests.peakTokens), 0);
  const tokens = status.window?.compactsAt;
  if (tokens === undefined) return { ceiling: peak * HEADROOM, line: undefined };
  return {
    ceiling: HEADROOM * (tokens > peak * FARTHEST_LINE ? peak : Math.max(peak, tokens)),
    line: { tokens, label: t('Compacts at an estimated {0}', shortTokens(tokens)) },
  };
}

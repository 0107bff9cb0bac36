import type { Level } from '../../health/level';
import { causesOf, levelName } from '../../health/wording';
import { currentLanguage, t } from '../../l10n/t';
import type { History } from '../../timeline/reader';
import { metricRows, statusNotes } from '../metrics';
import { tipView, type TipView } from '../tips';
import { breakdownOf, type Breakdown } from './breakdown';
import { chartView, type ChartView, type Span } from './chart';
import { exact, labels, shown, type Label } from './words';

/** All that the timeline's page shows. */
export interface TimelineView {
  language: string;
  labels: Record<Label, string>;
  title: string;
  level: Level;
  levelName: string;
  causes: string;
  figures: { name: string; value: string }[];
  notes: string[];
  chart: ChartView;
  segmentNames: string[];
  /** The index of the segment that `breakdown` and `tips` are about. */
  chosen: number;
  breakdown: Breakdown;
  tips: TipView[];
}

/** With no `choice`, or one that no longer exists, the current segment is shown. */
export function timelineView(history: History, choice?: number): TimelineView {
  const { status, segments } = history;
  const { health, session } = status;
  const chart = chartView(history);
  const chosen = Math.min(choice ?? Infinity, segments.length - 1);
  const segment = segments[chosen];
  if (!segment) throw new RangeError(`No segment ${chosen}`);
  return {
    language: currentLanguage(),
    labels: labels(),
    title: shown(history.title ?? t('Session {0}', session.id)),
    level: health.level,
    levelName: levelName(health.level),
    causes: causesOf(health),
    figures: [
      ...metricRows(health)
        .filter(({ id }) => id === 'context')
        .map(({ name, value }) => ({ name, value })),
      { name: t('Requests'), value: exact(chart.tokens.length) },
      { name: t('Prompts'), value: exact(history.prompts) },
      { name: t('Compactions'), value: exact(history.compactions) },
    ],
    notes: statusNotes(status),
    chart,
    segmentNames: chart.segments.map((span, index) => segmentName(span, index, segments.length)),
    chosen,
    breakdown: breakdownOf(segment, session.project),
    tips: segment.tips
      .map((tip) => tipView(tip, session.project))
      .map((tip) => ({ ...tip, evidence: shown(tip.evidence) })),
  };
}

function segmentName({ first, last }: Span, index: number, count: number): string {
  if (index === count - 1) return t('Current segment');
  return t('Segment {0}: requests {1}–{2}', index + 1, exact(first), exact(last));
}

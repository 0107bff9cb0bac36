import { assessContext } from '../../health/assess';
import { levelName, shortTokens } from '../../health/wording';
import { currentLanguage, t } from '../../l10n/t';
import type { SegmentRecord } from '../../timeline/fold';
import type { History } from '../../timeline/reader';
import type { Point } from '../../timeline/requests';
import { levelChanges, windowOf } from './levels';
import { exact, shown, sourceName } from './words';

/** What the chart says of one request. */
export interface Readout {
  request: number;
  heading: string;
  size: string;
  facts: string[];
  offset: number;
}

export function readoutOf(history: History, request: number): Readout | undefined {
  let index = request - 1;
  for (const segment of history.segments) {
    const point = segment.requests.points[index];
    if (point) {
      const { percent } = assessContext(
        point.tokens,
        windowOf(segment, history.status),
        history.status.health.context.limits,
      );
      return {
        request,
        heading: [t('Request {0}', exact(request)), ...timeOf(point)].join(' · '),
        size:
          percent === null
            ? t('{0} tokens', exact(point.tokens))
            : t('{0} tokens ({1}% of the window)', exact(point.tokens), percent),
        facts: factsOf(point, index, segment, history).filter((fact) => fact !== undefined),
        offset: point.offset,
      };
    }
    index -= segment.requests.points.length;
  }
  return undefined;
}

function factsOf(point: Point, index: number, segment: SegmentRecord, { status }: History): (string | undefined)[] {
  const before = segment.requests.points[index - 1];
  const cause = point.cause && sourceName(point.cause, segment.opening !== undefined, status.session.project);
  const change = levelChanges(segment, status).find((found) => found.index === index);
  return [
    before ? stepText(point.tokens - before.tokens, cause) : compactionText(segment),
    point.prompt === undefined ? undefined : t('Prompt: {0}', shown(point.prompt) || t('(no text)')),
    change &&
      (change.causes
        ? t('The level became {0}: {1}', levelName(change.level), change.causes)
        : t('The level went back to {0}', levelName(change.level))),
  ];
}

function stepText(step: number, cause: string | undefined): string {
  if (step < 0) return t('Down {0}', shortTokens(-step));
  return cause ? t('Up {0}. Largest part: {1}', shortTokens(step), cause) : t('Up {0}', shortTokens(step));
}

function compactionText({ opening }: SegmentRecord): string | undefined {
  if (!opening) return undefined;
  if (opening.tokensBefore === undefined) return t('After a compaction');
  return opening.trigger === 'auto'
    ? t('After an automatic compaction at {0} tokens', shortTokens(opening.tokensBefore))
    : t('After a manual compaction at {0} tokens', shortTokens(opening.tokensBefore));
}

function timeOf({ time }: Point): string[] {
  if (Number.isNaN(time)) return [];
  return [new Date(time).toLocaleString(currentLanguage(), { dateStyle: 'medium', timeStyle: 'short' })];
}

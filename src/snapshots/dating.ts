import type { SnapshotFacts } from './format';
import { timeInName } from './names';

const QUARTER_HOUR_MS = 15 * 60 * 1000;
const WIDEST_ZONE_GAP_MS = 26 * 60 * 60 * 1000;
/** AuraKit's field. A remark such as "(compact backup)" may follow the time. */
const TIMESTAMP =
  /^[-*+ \t_]{0,12}timestamp[*_ \t]{0,4}:[*_ \t`]{0,8}(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d[\d:.]{0,13}) ?(Z|UTC|[+-]\d\d:?\d\d)?)?/im;

/** When a snapshot was made, as far as its name and its text tell. */
export function dateOf(name: string, facts: SnapshotFacts, markdown: string): Date | undefined {
  const named = timeInName(name);
  if (facts.time === undefined) return timestampIn(markdown) ?? named;
  const stated = new Date(facts.time);
  return named && isLaterCopy(named, stated) ? named : stated;
}

/** A backup of `current.md` keeps the old `time`. A name that differs only by a time zone is no sign of one. */
function isLaterCopy(named: Date, stated: Date): boolean {
  const gap = named.getTime() - (stated.getTime() - stated.getMilliseconds());
  return gap > WIDEST_ZONE_GAP_MS || (gap > 0 && gap % QUARTER_HOUR_MS !== 0);
}

function timestampIn(markdown: string): Date | undefined {
  const [, day, clock = '00:00', zone = ''] = TIMESTAMP.exec(markdown) ?? [];
  const time = new Date(`${day ?? ''}T${clock}${zone.replace(/z|utc/i, 'Z')}`);
  return Number.isNaN(time.getTime()) ? undefined : time;
}

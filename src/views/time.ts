import { currentLanguage, t } from '../l10n/t';
import { localTime } from '../text/local-time';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const UNITS = [
  ['day', DAY],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
] as const;

/** "3 hours ago". */
export function ageOf(time: number, now: number): string {
  const [unit, length] = UNITS.find(([, size]) => now - time >= size) ?? [];
  if (!unit) return t('just now');
  return new Intl.RelativeTimeFormat(currentLanguage()).format(-Math.floor((now - time) / length), unit);
}

/** "3h", for a narrow row. */
export function shortAgeOf(time: number, now: number): string {
  const [unit, length] = UNITS.find(([, size]) => now - time >= size) ?? UNITS[2];
  const format = new Intl.NumberFormat(currentLanguage(), { style: 'unit', unit, unitDisplay: 'narrow' });
  return format.format(Math.max(0, Math.floor((now - time) / length)));
}

export function clockOf(time: Date): string {
  return localTime(time).clock.slice(0, 5);
}

export function dayName(time: Date, now: Date): string {
  const daysAgo = (Date.parse(localTime(now).day) - Date.parse(localTime(time).day)) / DAY;
  if (daysAgo === 0) return t('Today');
  if (daysAgo === 1) return t('Yesterday');
  return time.toLocaleDateString(currentLanguage(), { dateStyle: 'full' });
}

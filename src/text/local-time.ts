/** A time on the local clock, as `2025-01-15` and `14:30:22`. */
export function localTime(time: Date): { day: string; clock: string } {
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString();
  return { day: shifted.slice(0, 10), clock: shifted.slice(11, 19) };
}

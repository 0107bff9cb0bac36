import { setTimeout as sleep } from 'node:timers/promises';
import { lazy } from '../text/lazy';
import { afterLabels } from './after-labels';
import { byPlace } from './by-place';
import { byShape, hasKeyBody } from './by-shape';
import { MASK, type Range } from './values';

/** Only a line that was built for it needs more, and then goes whole: a pass for each value would take too long. */
const MOST_PASSES = 6;

/** Loading it and compiling its rules each take a while, so other work gets a turn around both. */
const secretlint = lazy(async () => {
  const loaded = await sleep(0).then(() => import('./secretlint'));
  await sleep(0).then(() => loaded.findKnownSecrets('word'));
  return sleep(0, loaded);
});

/** The text with every key, token and password that we can recognise replaced by `[REDACTED]`. */
export async function redact(text: string): Promise<string> {
  const { findKnownSecrets } = await secretlint();
  const source = maskPatterns(text);
  const known = (await findKnownSecrets(source)).filter((range) => hasKeyBody(source.slice(...range)));
  return known.length === 0 ? source : redact(masked(source, known));
}

/** The quick half of `redact`, for an excerpt that is only shown. */
export function maskPatterns(text: string): string {
  // Hiding one secret can bring another within reach of a label, so this goes on until nothing changes.
  for (let pass = 1; ; pass++) {
    const ranges = [...byShape(text), ...byPlace(text), ...afterLabels(text)];
    const result = masked(text, ranges, pass > MOST_PASSES);
    if (result === text) return text;
    text = result;
  }
}

function masked(text: string, ranges: Range[], wholeLines = false): string {
  let rest = 0;
  let result = '';
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    if (end <= rest) continue;
    if (start >= rest) result += text.slice(rest, wholeLines ? text.lastIndexOf('\n', start) + 1 : start) + MASK;
    const lineEnd = wholeLines ? text.indexOf('\n', end) : end;
    rest = lineEnd === -1 ? text.length : lineEnd;
  }
  return result + text.slice(rest);
}

/** Redacts many one-line texts in a single pass, and gives back a function from each to its redacted form. */
export async function redactorFor(lines: string[]): Promise<(line: string) => string> {
  if (lines.length === 0) return () => MASK;
  const separator = '\n\0\n';
  const together = (await redact(lines.join(separator))).split(separator);
  // A match that ran across a separator has swallowed it.
  const redacted = together.length === lines.length ? together : await Promise.all(lines.map(redact));
  const byLine = new Map(lines.map((line, index) => [line, redacted[index]]));
  return (line) => byLine.get(line) ?? MASK;
}

import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';

type Truthy<T> = Exclude<T, false | 0 | '' | null | undefined>;

/** Asks until the answer is truthy, and returns it. A throw counts as "not yet", so a condition may assert. */
export async function until<T>(condition: () => T | Promise<T>, timeoutMs = 20_000): Promise<Truthy<T>> {
  const deadline = Date.now() + timeoutMs;
  let last: string;
  do {
    try {
      const answer = await condition();
      if (answer) return answer as Truthy<T>;
      last = inspect(answer);
    } catch (error) {
      last = String(error);
    }
    await sleep(50);
  } while (Date.now() < deadline);
  throw new Error(`Waited ${timeoutMs} ms for ${String(condition)}\nLast: ${last}`);
}

/** Reads until the text contains or matches what is expected, and returns it. A time-out shows the last text. */
export function untilText(read: () => string | Promise<string>, expected: string | RegExp, timeoutMs?: number) {
  return until(async () => {
    const text = await read();
    if (typeof expected === 'string' ? text.includes(expected) : expected.test(text)) return text;
    throw new Error(`${inspect(expected)} is not in:\n${text}`);
  }, timeoutMs);
}

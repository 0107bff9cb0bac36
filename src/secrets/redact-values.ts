import { setImmediate as nextTurn } from 'node:timers/promises';
import { redactorFor } from './redact';

/** Between batches, the editor's other work gets a turn. */
const TEXTS_AT_ONCE = 60;

/** A copy of a JSON value with every string in it redacted. */
export async function redactValues<Value>(value: Value): Promise<Value> {
  const redacted = new Map<string, string>();
  const json = JSON.stringify(value, (_, part: unknown) => {
    if (typeof part === 'string') redacted.set(part, '');
    return part;
  });
  const texts = [...redacted.keys()];
  for (let at = 0; at < texts.length; at += TEXTS_AT_ONCE) {
    const batch = texts.slice(at, at + TEXTS_AT_ONCE);
    const redact = await redactorFor(batch);
    for (const text of batch) redacted.set(text, redact(text));
    await nextTurn();
  }
  return JSON.parse(json, (_, part: unknown) => (typeof part === 'string' ? redacted.get(part) : part)) as Value;
}

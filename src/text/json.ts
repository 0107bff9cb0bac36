/** The value of a JSON text, or `undefined` if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Indented JSON of any value, also of those that `JSON.stringify` drops or throws on. */
export function toJson(value: unknown): string {
  const ancestors: { original: unknown; written: unknown }[] = [];

  function replace(this: unknown, _key: string, original: unknown): unknown {
    if (typeof original === 'bigint') return original.toString();
    if (typeof original !== 'object' || original === null) return original;
    // `this` is the holder, so whatever lies above it on the stack has been written out.
    while (ancestors.length > 0 && ancestors.at(-1)?.written !== this) ancestors.pop();
    if (ancestors.some((ancestor) => ancestor.original === original)) return '[Circular]';
    const written = asPlainData(original);
    ancestors.push({ original, written });
    return written;
  }

  const json = JSON.stringify(value, replace, 2) as string | undefined;
  return json ?? String(value);
}

function asPlainData(value: object): object {
  if (value instanceof Set) return [...(value as Set<unknown>)];
  if (value instanceof Map) {
    const entries = [...(value as Map<unknown, unknown>)];
    return entries.every(([key]) => typeof key === 'string') ? (Object.fromEntries(entries) as object) : entries;
  }
  if (value instanceof Error) {
    return {
      name: value.name,
      message: value.message,
      cause: value.cause,
      ...Object.fromEntries(Object.entries(value)),
    };
  }
  return value;
}

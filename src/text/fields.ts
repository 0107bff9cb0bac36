import * as v from 'valibot';

/** The value in this shape, or `undefined` if it is of another. */
export function shaped<T>(shape: v.GenericSchema<unknown, T>, value: unknown): T | undefined {
  const result = v.safeParse(shape, value);
  return result.success ? result.output : undefined;
}

/** A field of the wrong type reads as absent: shapes change between versions, and one must not cost the rest. */
export function lenient<Shape extends v.GenericSchema>(
  shape: Shape,
): v.SchemaWithFallback<v.OptionalSchema<Shape, undefined>, undefined> {
  return v.fallback(v.optional(shape), undefined);
}

export const text = lenient(v.string());
export const count = lenient(v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER)));
export const flag = lenient(v.boolean());
export const date = v.pipe(v.string(), v.toDate());

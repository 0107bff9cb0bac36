import * as z from 'zod/mini';

/** The value in this shape, or `undefined` if it is of another. */
export function shaped<T>(shape: z.ZodMiniType<T>, value: unknown): T | undefined {
  return z.safeParse(shape, value).data;
}

/** A field of the wrong type reads as absent: shapes change between versions, and one must not cost the rest. */
export function lenient<Shape extends z.ZodMiniType>(shape: Shape): z.ZodMiniCatch<z.ZodMiniOptional<Shape>> {
  return z.catch(z.optional(shape), undefined);
}

export const text = lenient(z.string());
export const count = lenient(z.number().check(z.gte(0), z.lte(Number.MAX_SAFE_INTEGER)));
export const flag = lenient(z.boolean());
export const date = z.pipe(z.string(), z.coerce.date());

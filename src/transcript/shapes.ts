import { isObject } from '../text/json';

// Readers of parsed JSON, quicker than a schema library because they touch only what is asked for. A value of the
// wrong type reads as absent: shapes change between versions, and one must not cost the record.

export type Fields = Partial<Record<string, unknown>>;

const NO_FIELDS: Fields = Object.freeze({});

export function fieldsOf(value: unknown): Fields {
  return isObject(value) ? value : NO_FIELDS;
}

export function text(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function count(value: unknown): number | undefined {
  return typeof value === 'number' && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : undefined;
}

/** An id or a number, which a model writes now with quotes and now without. */
export function identifier(value: unknown): string | undefined {
  return typeof value === 'number' ? String(value) : text(value);
}

/** Absent if any element is. */
export function list<T>(value: unknown, read: (element: unknown) => T | undefined): T[] | undefined {
  const elements = Array.isArray(value) ? value.map(read) : undefined;
  return elements?.includes(undefined) ? undefined : (elements as T[] | undefined);
}

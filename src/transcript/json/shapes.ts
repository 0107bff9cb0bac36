import { CLOSING_BRACE, CLOSING_BRACKET, OPENING_BRACE, OPENING_BRACKET, type Cursor } from './cursor';
import { QUOTE } from './strings';

/** Reads one value. One of the wrong type reads as absent: shapes change between versions, and must not cost the record. */
export type Shape<T> = (json: Cursor) => T | undefined;
export type Read<S> = S extends Shape<infer T> ? T : never;

type Fields = Record<string, Shape<unknown>>;
type Members<F extends Fields, Needed extends keyof F> = { [Key in keyof F]?: Read<F[Key]> } & {
  [Key in Needed]: Read<F[Key]>;
};

export const text: Shape<string> = (json) => (json.opensWith(QUOTE) ? json.string() : undefined);

export const anything: Shape<unknown> = (json) => json.value();

const literal: Shape<number | boolean | null> = (json) => {
  const first = json.peek();
  if (first !== QUOTE && first !== OPENING_BRACE && first !== OPENING_BRACKET) return json.literal();
  json.skip();
  return undefined;
};

export const flag: Shape<boolean> = (json) => {
  const value = literal(json);
  return typeof value === 'boolean' ? value : undefined;
};

export const count: Shape<number> = (json) => {
  const value = literal(json);
  return typeof value === 'number' && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : undefined;
};

/** Only these fields are built. Without one that is `needed`, the whole object reads as absent. */
export function object<F extends Fields, Needed extends keyof F & string = never>(
  fields: F,
  ...needed: Needed[]
): Shape<Members<F, Needed>> {
  const byLength: { name: string; bytes: Buffer; shape: Shape<unknown> }[][] = [];
  for (const [name, shape] of Object.entries(fields))
    (byLength[name.length] ??= []).push({ name, bytes: Buffer.from(name), shape });

  return (json) => {
    if (!json.opensWith(OPENING_BRACE)) return undefined;
    const members: Record<string, unknown> = {};
    for (let more = json.enter(CLOSING_BRACE); more; more = json.hasMore(CLOSING_BRACE)) {
      const field = json.key(byLength);
      if (field) members[field.name] = field.shape(json);
      else json.skip();
    }
    for (const name of needed) if (members[name] === undefined) return undefined;
    return members as Members<F, Needed>;
  };
}

/** Absent if any element is. */
export function list<T>(element: Shape<T>): Shape<T[]> {
  return (json) => {
    if (!json.opensWith(OPENING_BRACKET)) return undefined;
    const elements: (T | undefined)[] = [];
    for (let more = json.enter(CLOSING_BRACKET); more; more = json.hasMore(CLOSING_BRACKET))
      elements.push(element(json));
    return elements.includes(undefined) ? undefined : (elements as T[]);
  };
}

export function mapped<T, U>(shape: Shape<T>, convert: (value: T) => U | undefined): Shape<U> {
  return (json) => {
    const value = shape(json);
    return value === undefined ? undefined : convert(value);
  };
}

/** A value whose shape depends on something else. It can be read only while its line is being decoded. */
export type Unread = <T>(shape: Shape<T>) => T | undefined;

export const unread: Shape<Unread> = (json) => {
  const start = json.at;
  json.skip();
  return (shape) => {
    json.at = start;
    return shape(json);
  };
};

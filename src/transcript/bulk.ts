import { parseJson } from '../text/json';
import { decoded, isEscaped, type Bytes } from './bytes';
import { Output } from './output';

// Most of a transcript's bytes are tool output: as the model received it, again in a structured copy, and as it came
// in while the tool ran. Little of it is ever needed, so it is stepped over, and parsed only if someone asks.
// Within a JSON string the quotes of these marks would be escaped, so they find keys and never talk about them.

/** Of `toolUseResult`. A search is quickest if its first byte is rare. */
const STRUCTURED = 'UseResult":';
const PROGRESS = 'progress","data":';
/** A record's type comes within this many bytes. */
const ENVELOPE_BYTES = 600;
const BLOCKS = '"content":[';
const OUTPUT = '"content":"';
/** Parsed, a tiny value takes twenty times its bytes. A real record has a few hundred at most. */
const MOST_VALUES = 500_000;

const [SPACE, QUOTE, COMMA, COLON] = [0x20, 0x22, 0x2c, 0x3a];
const [OPENING_BRACE, CLOSING_BRACE, OPENING_BRACKET, CLOSING_BRACKET] = [0x7b, 0x7d, 0x5b, 0x5d];

const opens = (mark: number): boolean => mark === OPENING_BRACE || mark === OPENING_BRACKET;
const closes = (mark: number): boolean => mark === CLOSING_BRACE || mark === CLOSING_BRACKET;

/** A JSON value that has `null` in each place that was stepped over. It is `undefined` if the rest is not JSON. */
export interface Lean {
  value: unknown;
  /** What stood for the first `content` that is a string. */
  output?: Output;
  /** Parses what stood for `toolUseResult`. */
  structured?: () => Lean;
}

type Span = [start: number, end: number];

/** Whether a line is a tool's result or its progress. It may miss one that is laid out in another way. */
export function holdsOutput(line: Bytes): boolean {
  // Further into a reply, a call's input may name any type.
  return /"role":"assistant"|"type":"(tool_result|progress)"/.exec(line.slice(0, ENVELOPE_BYTES))?.[1] !== undefined;
}

export function parseLean(bytes: Bytes): Lean {
  const progress = bytes.slice(0, ENVELOPE_BYTES).indexOf(PROGRESS);
  const key = progress === -1 ? bytes.indexOf(STRUCTURED) : progress;
  const start = key + (progress === -1 ? STRUCTURED : PROGRESS).length;
  if (key === -1 || !opens(bytes.charCodeAt(start))) return { value: parseBounded(bytes) };

  const bulk = valueAt(bytes, start);
  if (progress !== -1) return { value: parseWithout(bytes, [bulk]) };
  const blocks = bytes.indexOf(BLOCKS);
  const output = blocks === -1 ? undefined : outputIn(bytes, [blocks, key]);
  return {
    value: parseWithout(bytes, output ? [output, bulk] : [bulk]),
    output: output && Output.written(bytes.slice(...output)),
    structured: () => parseStructured(bytes.slice(...bulk)),
  };
}

function parseStructured(bytes: Bytes): Lean {
  const output = outputIn(bytes, [0, bytes.length]);
  return {
    value: parseWithout(bytes, output ? [output] : []),
    output: output && Output.written(bytes.slice(...output)),
  };
}

function parseWithout(bytes: Bytes, spans: Span[]): unknown {
  let [rest, from] = ['', 0];
  for (const [start, end] of spans) {
    rest += `${bytes.slice(from, start)}null`;
    from = end;
  }
  return parseBounded(rest + bytes.slice(from));
}

function parseBounded(json: Bytes): unknown {
  return json.length > MOST_VALUES && hasTooManyValues(json) ? undefined : parseJson(decoded(json));
}

function hasTooManyValues(json: Bytes): boolean {
  let values = 0;
  for (let at = 0; at < json.length && values <= MOST_VALUES; at++) {
    const mark = json.charCodeAt(at);
    if (mark === QUOTE) at = closingQuote(json, at);
    else if (mark === COMMA || opens(mark)) values++;
  }
  return values > MOST_VALUES;
}

function outputIn(json: Bytes, [from, to]: Span): Span | undefined {
  const key = json.indexOf(OUTPUT, from);
  const start = key + OUTPUT.length - 1;
  return key === -1 || key > to ? undefined : [start, closingQuote(json, start) + 1];
}

/** An object or an array. In a torn line it runs to the end, which leaves no JSON. */
function valueAt(json: Bytes, start: number): Span {
  let depth = 0;
  for (let at = start; at < json.length; at++) {
    const mark = json.charCodeAt(at);
    if (mark === QUOTE) {
      at = closingQuote(json, at);
      if (!mayFollowString(json.charCodeAt(at + 1))) break;
    } else if (opens(mark)) depth++;
    else if (closes(mark) && --depth === 0) return [start, at + 1];
  }
  return [start, json.length];
}

/** Where a line was torn and the next record follows, that record's first key seems to follow a string. */
function mayFollowString(mark: number): boolean {
  return mark === COMMA || mark === COLON || closes(mark) || mark <= SPACE;
}

function closingQuote(json: Bytes, opening: number): number {
  let at = json.indexOf('"', opening + 1);
  while (at !== -1 && isEscaped(json, at)) at = json.indexOf('"', at + 1);
  return at === -1 ? json.length : at;
}

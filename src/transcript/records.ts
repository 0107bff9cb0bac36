import { isObject, parseJson } from '../text/json';
import { fieldsOf, text, type Fields } from './shapes';

/** Parsed, a tiny value takes twenty times its bytes. A real record has a few thousand at most. */
const MOST_VALUES = 500_000;
/** A shorter line cannot fill the memory, whatever it holds. */
const COUNTED_FROM_CHARS = 8_000_000;

/** One line of a transcript: what records of all types have, and the rest unchecked for the reader of its type. */
export interface TranscriptRecord {
  type: string | undefined;
  uuid: string | undefined;
  timestamp: string | undefined;
  isSidechain: boolean;
  sessionId: string | undefined;
  cwd: string | undefined;
  fields: Fields;
}

/** `undefined` for a line that is no JSON object. */
export function parseLine(line: string): TranscriptRecord | undefined {
  // Trimming also drops a byte order mark.
  const json = line.trim();
  const fields = json.startsWith('{') && !hasTooManyValues(json) ? parseJson(json) : undefined;
  if (!isObject(fields)) return undefined;
  return {
    type: text(fields.type),
    uuid: text(fields.uuid),
    timestamp: text(fields.timestamp),
    isSidechain: fields.isSidechain === true,
    sessionId: text(fields.sessionId),
    cwd: text(fields.cwd),
    fields,
  };
}

function hasTooManyValues(json: string): boolean {
  if (json.length < COUNTED_FROM_CHARS) return false;
  let [values, isInString] = [0, false];
  for (let at = 0; at < json.length && values <= MOST_VALUES; at++) {
    const mark = json[at];
    if (mark === '\\') at++;
    else if (mark === '"') isInString = !isInString;
    else if (!isInString && (mark === ',' || mark === '[' || mark === '{')) values++;
  }
  return values > MOST_VALUES;
}

/** Content is a string or a list of blocks. */
export function blocksOf(content: unknown): Fields[] {
  if (typeof content === 'string') return [{ type: 'text', text: content }];
  return Array.isArray(content) ? content.map(fieldsOf) : [];
}

/** The text of some content, without its images. */
export function plainText(content: unknown): string {
  return (
    text(content) ??
    blocksOf(content)
      .flatMap((block) => text(block.text) ?? [])
      .join('\n')
  );
}

/** Whether a person sent it, and not another agent or a program. */
export function isFromPerson({ origin }: Fields): boolean {
  return (text(fieldsOf(origin).kind) ?? 'human') === 'human';
}

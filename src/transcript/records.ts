import { isObject } from '../text/json';
import { parseLean, type Lean } from './bulk';
import { isBlank, type Bytes } from './bytes';
import type { Output } from './output';
import { fieldsOf, text, type Fields } from './shapes';

/** One line of a transcript: what records of all types have, and the rest unchecked for the reader of its type. */
export interface TranscriptRecord {
  type: string | undefined;
  uuid: string | undefined;
  timestamp: string | undefined;
  isSidechain: boolean;
  sessionId: string | undefined;
  cwd: string | undefined;
  fields: Fields;
  /** The `content` of its first tool result, if `fields` has `null` for it. */
  output: Output | undefined;
  /** Parses the structured copy of a tool's output. */
  toolUseResult: () => Lean;
}

/** `undefined` for a line that is no JSON object. */
export function parseLine(line: Bytes): TranscriptRecord | undefined {
  const start = line.indexOf('{');
  // Trimming also drops a byte order mark. The check spares a foreign file an exception for each line.
  if (start === -1 || (start > 0 && !isBlank(line.slice(0, start)))) return undefined;
  const { value: fields, output, structured } = parseLean(line.slice(start));
  if (!isObject(fields)) return undefined;
  return {
    type: text(fields.type),
    uuid: text(fields.uuid),
    timestamp: text(fields.timestamp),
    isSidechain: fields.isSidechain === true,
    sessionId: text(fields.sessionId),
    cwd: text(fields.cwd),
    fields,
    output,
    toolUseResult: structured && fields.toolUseResult === null ? structured : () => ({ value: fields.toolUseResult }),
  };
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

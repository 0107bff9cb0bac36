import type { FileHandle } from 'node:fs/promises';
import { cannotRead } from '../l10n/problem';
import { salvage } from './damage';
import type { Happening, Usage } from './events';
import { NEWLINE } from './lines';
import { readSystemRecord, readTitle } from './notices';
import { openTranscript } from './open';
import { parseLine, type TranscriptRecord } from './records';
import { readReply } from './replies';
import { fieldsOf } from './shapes';

const SEARCH_BYTES = 1024 * 1024;
const BOUNDARY = Buffer.from('compact_boundary');
// Inside a JSON string the quote would be escaped, so these find records and not talk about them.
const SESSION_ID = Buffer.from('"sessionId"');
const TITLE = Buffer.from('-title"');
const USAGE = Buffer.from('"usage"');
const TITLES_COMPARED = 3;

/** Gives `false` to end the search. */
type Visit = (record: TranscriptRecord, offset: number) => boolean;

export interface EarlierWanted {
  title?: boolean;
}

/** What lies before the last segment, found by searching bytes instead of parsing them. */
export interface Earlier {
  segmentOffset: number;
  title: Extract<Happening, { kind: 'title' }> | undefined;
  /** That of the last reply, which tells the model until the segment has a reply of its own. */
  lastUsage?: Usage;
}

export const NOTHING_EARLIER: Earlier = { segmentOffset: 0, title: undefined };

export async function searchEarlier(file: FileHandle, size: number, wanted: EarlierWanted): Promise<Earlier> {
  let segmentOffset = 0;
  await searchBackwards(file, size, BOUNDARY, (record, offset) => {
    if (!isCompaction(record)) return true;
    segmentOffset = offset;
    return false;
  });
  const title = wanted.title ? await titleBefore(file, segmentOffset) : undefined;
  return { segmentOffset, title, lastUsage: await usageBefore(file, segmentOffset) };
}

async function usageBefore(file: FileHandle, end: number): Promise<Usage | undefined> {
  let usage: Usage | undefined;
  await searchBackwards(file, end, USAGE, ({ type, isSidechain, fields }) => {
    if (type === 'assistant' && !isSidechain)
      usage = readReply(fieldsOf(fields.message)).find((happening) => happening.kind === 'usage');
    return usage === undefined;
  });
  return usage;
}

function isCompaction(record: TranscriptRecord): boolean {
  return record.type === 'system' && !record.isSidechain && readSystemRecord(record)?.kind === 'compaction';
}

// Titles are written again and again, so a name that the user chose is among the last few.
async function titleBefore(file: FileHandle, end: number): Promise<Earlier['title']> {
  const titles: NonNullable<Earlier['title']>[] = [];
  await searchBackwards(file, end, TITLE, (record) => {
    const title = readTitle(record);
    return !title || (titles.push(title) < TITLES_COMPARED && !title.isCustom);
  });
  return titles.find(({ isCustom }) => isCustom) ?? titles[0];
}

/** Visits the lines before `end` that hold `needle`, last first. */
async function searchBackwards(file: FileHandle, end: number, needle: Buffer, visit: Visit): Promise<void> {
  const read = async (buffer: Buffer, to: number): Promise<{ lines: Buffer; offset: number }> => {
    const start = Math.max(0, to - buffer.length);
    const { bytesRead } = await file.read(buffer, 0, to - start, start);
    // The first line is cut, and is read with the next chunk. One that fills a chunk is not what we look for.
    const firstWhole = start === 0 ? 0 : buffer.subarray(0, bytesRead - 1).indexOf(NEWLINE) + 1;
    return { lines: buffer.subarray(firstWhole, bytesRead), offset: start + firstWhole };
  };
  const searchGoesOn = ({ lines, offset }: { lines: Buffer; offset: number }): boolean =>
    linesHolding(lines, needle)
      .reverse()
      .every(([from, to]) => {
        const line = lines.toString('utf8', from, to);
        const record = parseLine(line);
        return (record ? [record] : salvage(line).records).every((one) => visit(one, offset + from));
      });

  // One buffer is filled while the other is searched.
  let [inUse, spare] = [
    Buffer.allocUnsafe(Math.min(end, SEARCH_BYTES)),
    Buffer.allocUnsafe(Math.min(end, SEARCH_BYTES)),
  ];
  for (let chunk = await read(inUse, end); ; [inUse, spare] = [spare, inUse]) {
    const [next, goesOn] = await Promise.all([read(spare, chunk.offset), Promise.resolve(searchGoesOn(chunk))]);
    if (!goesOn || chunk.offset === 0) return;
    chunk = next;
  }
}

function linesHolding(chunk: Buffer, needle: Buffer): [number, number][] {
  const lines: [number, number][] = [];
  for (let at = chunk.indexOf(needle); at !== -1;) {
    const lineBreak = chunk.indexOf(NEWLINE, at);
    const to = lineBreak === -1 ? chunk.length : lineBreak;
    lines.push([chunk.lastIndexOf(NEWLINE, at) + 1, to]);
    at = chunk.indexOf(needle, to);
  }
  return lines;
}

/** A transcript's compactions, each once however often it was written. */
export async function countCompactions(path: string): Promise<number> {
  const ids = new Set<string>();
  await searchFile(path, BOUNDARY, (record, offset) => {
    if (isCompaction(record)) ids.add(record.uuid ?? String(offset));
    return true;
  }).catch((error: unknown) => Promise.reject(cannotRead(path, error)));
  return ids.size;
}

/** Whether a transcript holds the record with this id, as the one that a fork was copied from does. */
export async function holdsRecord(path: string, uuid: string): Promise<boolean> {
  let isFound = false;
  await searchFile(path, Buffer.from(uuid), (record) => !(isFound = record.uuid === uuid));
  return isFound;
}

/** The id on a transcript's last record. The first records of a resumed session keep the id of the old one. */
export async function lastSessionId(path: string): Promise<string | undefined> {
  let id: string | undefined;
  await searchFile(path, SESSION_ID, (record) => !(id = record.sessionId));
  return id;
}

async function searchFile(path: string, needle: Buffer, visit: Visit): Promise<void> {
  const file = await openTranscript(path);
  try {
    await searchBackwards(file, (await file.stat()).size, needle, visit);
  } finally {
    await file.close();
  }
}

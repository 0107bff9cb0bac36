import type { FileHandle } from 'node:fs/promises';
import { cannotRead } from '../l10n/problem';
import { chunksOf } from './chunks';
import { Decoder } from './decoder';
import type { TranscriptEvent } from './events';
import { LineSplitter, NEWLINE } from './lines';
import { openTranscript } from './open';

/** Far enough back to meet the call that a result answers. */
const LOOK_BACK_BYTES = 1024 * 1024;

/** A record, by its line or by its byte offset. */
export type Spot = { line: number } | { offset: number };

export interface Passage {
  before: TranscriptEvent[];
  /** Begins with the events of the record itself, if it has any. */
  from: TranscriptEvent[];
}

/** Up to `count` wanted events on either side of a record. Only its neighbourhood is parsed. */
export async function readAround(
  path: string,
  spot: Spot,
  count: number,
  isWanted: (event: TranscriptEvent) => boolean,
): Promise<Passage> {
  let file: FileHandle | undefined;
  try {
    file = await openTranscript(path);
    const target = 'offset' in spot ? spot.offset : await offsetOfLine(file, spot.line);
    const start = Math.max(0, target - LOOK_BACK_BYTES);
    const passage: Passage = { before: [], from: [] };
    const decoder = new Decoder({
      see: (event) => {
        if (isWanted(event)) passage[event.at.offset < target ? 'before' : 'from'].push(event);
      },
    });
    const lines = new LineSplitter(start, decoder.decode.bind(decoder));
    for await (const chunk of chunksOf(file, start, Infinity)) {
      lines.push(chunk);
      if (passage.from.length > count) break;
    }
    lines.flush();
    return { before: passage.before.slice(-count), from: passage.from.slice(0, count + 1) };
  } catch (error) {
    throw cannotRead(path, error);
  } finally {
    await file?.close();
  }
}

async function offsetOfLine(file: FileHandle, line: number): Promise<number> {
  let [offset, breaks] = [0, line - 1];
  for await (const chunk of chunksOf(file, 0, Infinity)) {
    let at = 0;
    while (breaks > 0 && (at = chunk.indexOf(NEWLINE, at) + 1) > 0) breaks--;
    if (breaks === 0) return offset + at;
    offset += chunk.length;
  }
  return offset;
}

import { cannotRead } from '../l10n/problem';
import { Decoder } from './decoder';
import type { Fold, TranscriptEvent } from './events';
import { LineSplitter } from './lines';
import { openTranscript } from './open';

const SAID_OR_DONE = new Set<TranscriptEvent['kind']>(['prompt', 'reply', 'toolCall', 'toolResult']);

/** What a transcript shows after a record that an earlier process has read. */
interface Since {
  /** The record is still there, and no compaction has followed it. */
  isSameSegment: boolean;
  /** The offset of the last thing said or done. */
  reach: number;
}

/** Reads from the record at `offset` to the end, and nothing before it. */
export async function readSince(path: string, offset: number): Promise<Since> {
  const since = { isSameSegment: false, reach: offset };
  await foldFrom(path, offset, {
    see({ at, ...event }) {
      if (at.offset === offset) since.isSameSegment = event.kind !== 'skippedLine';
      else if (event.kind === 'compaction') since.isSameSegment = false;
      if (SAID_OR_DONE.has(event.kind)) since.reach = at.offset;
    },
  });
  return since;
}

/** Folds from `offset` to the end. Lines count from there, and one that the offset cuts is skipped. */
export async function foldFrom(path: string, offset: number, fold: Fold): Promise<void> {
  const decoder = new Decoder(fold);
  const lines = new LineSplitter(offset, decoder.decode.bind(decoder));
  try {
    const file = await openTranscript(path);
    for await (const chunk of file.createReadStream({ start: offset })) lines.push(chunk as Buffer);
  } catch (error) {
    throw cannotRead(path, error);
  }
  lines.flush();
}

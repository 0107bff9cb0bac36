import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { TranscriptEvent } from '../../src/transcript/events';
import { Tail } from '../../src/transcript/tail';

export function namesIn(folder: string, extension: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(extension))
    .map((name) => name.slice(0, -extension.length))
    .sort();
}

/** A session's events, split before each compaction. */
export async function eventsBySegment(corpus: string, session: string): Promise<TranscriptEvent[][]> {
  const segments: TranscriptEvent[][] = [[]];
  const see = (event: TranscriptEvent) => {
    if (event.kind === 'compaction') segments.push([]);
    segments.at(-1).push(event);
  };
  await new Tail(join(corpus, `${session}.jsonl`), () => ({ see })).read();
  return segments;
}

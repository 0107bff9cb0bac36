import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sessionInFile } from '../../src/session/session';
import { loadSetup } from '../../src/session/setup';
import { summarise, type SessionSummary } from '../../src/session/summarise';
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

/** The product's summary of a copy of the transcript that ends before a line, in an empty Claude Code folder. */
export async function summaryBefore(corpus: string, session: string, line: number): Promise<SessionSummary> {
  const folder = mkdtempSync(join(tmpdir(), 'cg-eval-'));
  try {
    const rows = readFileSync(join(corpus, `${session}.jsonl`), 'utf8').split('\n');
    const copy = join(folder, 'session.jsonl');
    writeFileSync(copy, `${rows.slice(0, line - 1).join('\n')}\n`);
    return await summarise(await sessionInFile(copy), await loadSetup({ HOME: folder, CLAUDE_CONFIG_DIR: folder }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RenderedSummary } from '../../src/document/render';
import type { TranscriptEvent } from '../../src/transcript/events';
import { eventsBySegment, namesIn, summaryBefore } from './corpus';

export interface Label {
  kind: 'decision' | 'rule' | 'deadEnd';
  line: number;
  statement: string;
  /** Groups of alternative terms. */
  keys: string[][];
  inClaudeSummary: boolean;
  /** Words that name its subject without its answer. */
  query?: string;
  /** What had become of it by the next compaction. */
  later?: 'stands' | 'dormant' | 'reversed';
}

interface LabelFile {
  session: string;
  compaction: number;
  items: Label[];
}

/** A labelled stretch of a session, with both summaries as they stood at the compaction that ended it. */
export interface Segment extends LabelFile {
  ours: RenderedSummary;
  claude: string;
  editedAgain: string[];
}

export function readLabels(folder: string): LabelFile[] {
  return namesIn(folder, '.json').map((name) => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8')));
}

export async function readSegments(corpus: string, labels: string): Promise<Segment[]> {
  const segments: Segment[] = [];
  for (const file of readLabels(labels)) {
    const stretches = await eventsBySegment(corpus, file.session);
    const [before, after] = stretches.slice(file.compaction);
    const claude = after?.find((event) => event.kind === 'claudeSummary');
    if (!claude) throw new Error(`${file.session} has no summary at compaction ${file.compaction}.`);
    const edited = editedIn(before);
    segments.push({
      ...file,
      ours: await summaryBefore(corpus, file.session, after[0].at.line),
      claude: claude.text,
      editedAgain: [...editedIn(after)].filter((path) => edited.has(path)),
    });
  }
  return segments;
}

function editedIn(events: TranscriptEvent[]): Set<string> {
  const actions = events.flatMap((event) => (event.kind === 'toolCall' ? [event.call.action] : []));
  return new Set(actions.flatMap((action) => (action.kind === 'edit' || action.kind === 'write' ? [action.path] : [])));
}

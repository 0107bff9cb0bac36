import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderSummary, type RenderedSummary } from '../../src/document/render';
import { finish } from '../../src/session/summarise';
import { Ledger } from '../../src/summary/ledger';
import type { TranscriptEvent } from '../../src/transcript/events';
import { eventsBySegment, namesIn } from './corpus';

export interface Label {
  kind: 'decision' | 'rule' | 'deadEnd';
  line: number;
  statement: string;
  /** Groups of alternative terms. */
  keys: string[][];
  inClaudeSummary: boolean;
}

interface LabelFile {
  session: string;
  compaction: number;
  items: Label[];
}

/** A labelled stretch of a session, with both summaries as they stood at the compaction that ended it. */
export interface Segment extends LabelFile {
  /** Every third file, by name, is kept out of sight while the rules are changed. */
  isReserved: boolean;
  ours: RenderedSummary;
  claude: string;
  editedAgain: string[];
}

export function readLabels(folder: string): LabelFile[] {
  return namesIn(folder, '.json').map((name) => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8')));
}

export async function summaryOf(events: TranscriptEvent[]): Promise<RenderedSummary> {
  const ledger = new Ledger();
  for (const event of events) ledger.see(event);
  return renderSummary(await finish(ledger.summary(), []));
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
      isReserved: segments.length % 3 === 2,
      ours: await summaryOf(stretches.slice(0, file.compaction + 1).flat()),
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

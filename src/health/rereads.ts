import type { EventOf, TranscriptEvent } from '../transcript/events';
import { changesFile } from '../transcript/tools';
import type { Check, Evidence } from './check';
import type { Cost } from './growth';

/** Claude Code reads 2,000 at a time. */
const MOST_COMPARED_LINES = 100_000;

/** The lines of a file that the model has seen, by line number. */
type SeenLines = (string | undefined)[];

/** Files that were read again although the lines read had not changed. Each file counts once. */
export class Rereads implements Check {
  private readonly seen = new Map<string, SeenLines>();
  private readonly byPath = new Map<string, Required<Evidence>>();

  get evidence(): Evidence[] {
    return [...this.byPath.values()];
  }

  see(event: TranscriptEvent, cost: Cost | undefined): void {
    if (event.kind !== 'toolResult' || event.outcome !== 'ok') return;
    const { action } = event.call;
    if (changesFile(action)) this.seen.delete(action.path);
    if (action.kind !== 'read' || !this.isRepeat(action.path, event)) return;

    const evidence = this.byPath.get(action.path) ?? { text: action.path, at: event.at, size: 0, costs: [] };
    evidence.size++;
    evidence.costs.push(cost);
    this.byPath.set(action.path, evidence);
  }

  private isRepeat(path: string, { detail }: EventOf<'toolResult'>): boolean {
    const lines = detail?.kind === 'file' ? detail.lines : undefined;
    if (typeof lines !== 'object') return lines === 'unchanged';
    const seen = this.seen.get(path) ?? [];
    this.seen.set(path, seen);
    let overlaps = false;
    let differs = false;
    let line = lines.firstLine;
    for (const text of lines.content === '' ? [] : lines.content.split('\n', MOST_COMPARED_LINES)) {
      const before = seen[line];
      overlaps ||= before !== undefined;
      differs ||= before !== undefined && before !== text;
      seen[line++] = text;
    }
    return overlaps && !differs;
  }
}

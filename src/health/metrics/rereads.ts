import type { EventOf, TranscriptEvent } from '../../transcript/events';
import type { Check, Evidence } from '../check';
import type { Cost } from '../growth';

/** The hash of each line of a file that the model has seen, by line number. */
type SeenLines = (number | undefined)[];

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
    if (action.kind === 'edit' || action.kind === 'write') this.seen.delete(action.path);
    if (action.kind !== 'read' || !this.isRepeat(action.path, event)) return;

    const evidence = this.byPath.get(action.path) ?? { text: action.path, at: event.at, size: 0, costs: [] };
    evidence.size++;
    evidence.costs.push(cost);
    this.byPath.set(action.path, evidence);
  }

  private isRepeat(path: string, { detail }: EventOf<'toolResult'>): boolean {
    if (detail?.kind !== 'lines') return detail?.kind === 'unchanged';
    const seen = this.seen.get(path) ?? [];
    this.seen.set(path, seen);
    let overlaps = false;
    let differs = false;
    let line = detail.firstLine;
    for (const hash of lineHashes(detail.content)) {
      const before = seen[line];
      overlaps ||= before !== undefined;
      differs ||= before !== undefined && before !== hash;
      seen[line++] = hash;
    }
    return overlaps && !differs;
  }
}

function lineHashes(content: string): number[] {
  const hashes: number[] = [];
  let hash = 0;
  for (let at = 0; at < content.length; at++) {
    const unit = content.charCodeAt(at);
    if (unit === 0x0a) hashes.push(hash);
    hash = unit === 0x0a ? 0 : (Math.imul(hash, 0x01000193) ^ unit) & 0x3fffffff;
  }
  if (content !== '') hashes.push(hash);
  return hashes;
}

import type { Source, SourceKind } from './source';

const LISTED_PER_KIND = 25;

export interface Total {
  tokens: number;
  isEstimate: boolean;
}

/** Tokens that came from one source at one place in the transcript. */
export interface Charge extends Source, Total {
  offset: number;
}

/** All that one source has added. `offset` is that of its costliest time. */
export interface Filler extends Charge {
  /** Its number in the segment, which stays as ranks change. */
  id: number;
  times: number;
  costliest: number;
}

/** What filled one segment, by source and by kind. */
export class Fillers {
  readonly byKind = new Map<SourceKind, Total & { sources: number }>();
  private bySource = new Map<string, Filler>();

  add(charge: Charge): void {
    if (charge.tokens <= 0) return;
    const filler = this.bySource.get(keyOf(charge)) ?? {
      ...charge,
      id: this.bySource.size,
      tokens: 0,
      times: 0,
      costliest: 0,
    };
    const kind = this.byKind.get(charge.kind) ?? { tokens: 0, isEstimate: false, sources: 0 };
    if (filler.times++ === 0) kind.sources++;
    if (charge.tokens > filler.costliest) [filler.costliest, filler.offset] = [charge.tokens, charge.offset];
    for (const total of [filler, kind]) {
      total.tokens += charge.tokens;
      total.isEstimate ||= charge.isEstimate;
    }
    this.bySource.set(keyOf(charge), filler);
    this.byKind.set(charge.kind, kind);
  }

  /** The costliest sources of each kind, costliest first. */
  ranked(): Filler[] {
    const listed = new Map<SourceKind, number>();
    return [...this.bySource.values()]
      .sort((a, b) => b.tokens - a.tokens)
      .filter(({ kind }) => {
        const place = (listed.get(kind) ?? 0) + 1;
        listed.set(kind, place);
        return place <= LISTED_PER_KIND;
      });
  }

  /** For a segment that has ended. The totals by kind stay whole. */
  dropUnlisted(): void {
    this.bySource = new Map(this.ranked().map((filler) => [keyOf(filler), filler]));
  }
}

function keyOf({ kind, subject }: Source): string {
  return `${kind}:${subject}`;
}

import { isCarrier } from '../document/own-text';
import { targetOf } from '../health/check';
import { excerpt } from '../text/excerpt';
import type { Fold, TranscriptEvent } from '../transcript/events';

/** Most important first. Each kind keeps its latest `most` entries, of at most `chars` each. */
const KINDS = {
  user: { title: 'What the user said', most: 150, chars: 1200 },
  failure: { title: 'Calls that failed or that the user refused', most: 40, chars: 400 },
  conclusion: { title: 'What Claude said at the end of each turn', most: 60, chars: 1200 },
};
type Kind = keyof typeof KINDS;

/** What a model needs of a conversation to improve its summary, in bounded memory. */
export class Digest implements Fold {
  private entries: Record<Kind, { line: number; text: string }[]> = { user: [], failure: [], conclusion: [] };
  private isSameTurn = false;

  see(event: TranscriptEvent): void {
    const { line } = event.at;
    if (event.kind === 'branch') this.rewind(event.from + 1);
    if (event.kind === 'prompt') this.isSameTurn = false;
    if (event.kind === 'remark' || (event.kind === 'prompt' && !isCarrier(event))) this.add('user', line, event.text);
    if (event.kind === 'toolResult' && (event.outcome === 'failed' || event.outcome === 'refused')) {
      const call = targetOf(event.call) ?? event.call.name;
      this.add('failure', line, `${call} ${event.outcome}: ${event.reason ?? event.output.slice(0, 2000)}`);
    }
    if (event.kind === 'reply') {
      if (this.isSameTurn) this.entries.conclusion.pop();
      this.add('conclusion', line, event.text);
      this.isSameTurn = true;
    }
  }

  /** Each kind with its newest entries first, so that a cut takes the oldest. */
  sections(): string[] {
    return Object.entries(KINDS).map(([kind, { title }]) => {
      const lines = this.entries[kind as Kind].map(({ line, text }) => `[line ${line}] ${text}`);
      return [`${title}, newest first:`, ...lines.reverse()].join('\n');
    });
  }

  private add(kind: Kind, line: number, text: string): void {
    const { most, chars } = KINDS[kind];
    if (this.entries[kind].push({ line, text: excerpt(text, chars) }) > most) this.entries[kind].shift();
  }

  private rewind(fromLine: number): void {
    for (const kind of Object.keys(KINDS) as Kind[])
      this.entries[kind] = this.entries[kind].filter(({ line }) => line < fromLine);
  }
}

import { quote } from '../health/check';
import { GrowthMeter, type Cost } from '../health/growth';
import type { EventOf, Fold, TranscriptEvent } from '../transcript/events';
import { Fillers, type Charge } from './fillers';
import { sourceOf, type Source } from './source';

/** A smaller step is too flat to ask about, so its cause is not kept. */
const NOTABLE_TOKENS = 1000;

/** One request to the model. */
export interface Point {
  tokens: number;
  /** In milliseconds, or `NaN`. */
  time: number;
  /** Where its prompt is, else its costliest addition, else its reply. */
  offset: number;
  prompt: string | undefined;
  cause: Source | undefined;
}

/** The requests of one segment, with each step between two of them charged to what caused it. */
export class Requests implements Fold {
  readonly points: Point[] = [];
  readonly fillers = new Fillers();
  /** What left the context with no compaction: a rewind, dropped thinking, cleared tool results. */
  freedTokens = 0;
  peakTokens = 0;
  last: EventOf<'usage'> | undefined;
  private readonly meter = new GrowthMeter();
  private arrived: { source: Source; offset: number; cost: Cost }[] = [];
  private prompt: { text: string; offset: number } | undefined;
  private summaryOffset: number | undefined;

  see(event: TranscriptEvent): void {
    const cost = this.meter.measure(event);
    const { offset } = event.at;
    if (cost) this.arrived.push({ source: sourceOf(event), offset, cost });
    if (event.kind === 'prompt') this.prompt = { text: quote(event.text || (event.pasted[0] ?? '')), offset };
    if (event.kind === 'claudeSummary') this.summaryOffset = offset;
    if (event.kind !== 'usage') return;
    const { last } = this;
    if (!last || last.messageId !== event.messageId || last.contextTokens !== event.contextTokens) this.add(event);
    this.last = event;
  }

  private add(usage: EventOf<'usage'>): void {
    const charges = this.chargesFor(usage);
    for (const charge of charges) this.fillers.add(charge);
    const costliest = charges.reduce((a, b) => (b.tokens > a.tokens ? b : a));
    this.points.push({
      tokens: usage.contextTokens,
      time: Date.parse(usage.at.timestamp ?? ''),
      offset: this.prompt?.offset ?? (costliest.tokens > 0 ? costliest : usage.at).offset,
      prompt: this.prompt?.text,
      cause: costliest.tokens >= NOTABLE_TOKENS ? { kind: costliest.kind, subject: costliest.subject } : undefined,
    });
    this.peakTokens = Math.max(this.peakTokens, usage.contextTokens);
    this.freedTokens += Math.max(0, (this.last?.contextTokens ?? 0) - usage.contextTokens);
    this.arrived = [];
    this.prompt = undefined;
  }

  private chargesFor({ contextTokens, at }: EventOf<'usage'>): Charge[] {
    const { last } = this;
    if (!last) return [whole('startUp', contextTokens, this.summaryOffset ?? at.offset)];
    const growth = Math.max(0, contextTokens - last.contextTokens);
    const reply = whole('reply', Math.min(growth, last.outputTokens), last.at.offset);
    const measured = this.arrived.flatMap(({ source, offset, cost: { tokens, isEstimate } }) =>
      tokens === undefined ? [] : { ...source, offset, tokens, isEstimate },
    );
    if (measured.length === 0) return [reply, whole('unexplained', growth - reply.tokens, at.offset)];
    // The reply has what is left. That passes its reported output, rounding aside, only if it was given a share.
    const tokens = measured.reduce((rest, charge) => rest - charge.tokens, growth);
    return [{ ...reply, tokens, isEstimate: tokens > reply.tokens + measured.length / 2 }, ...measured];
  }
}

function whole(kind: Source['kind'], tokens: number, offset: number): Charge {
  return { kind, subject: '', tokens, offset, isEstimate: false };
}

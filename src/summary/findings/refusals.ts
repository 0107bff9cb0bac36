import { has } from '../../conversation/cues/findings/match';
import { excerpt } from '../../text/excerpt';
import { termsOf } from '../../text/words';
import type { TranscriptEvent } from '../../transcript/events';
import type { ToolCall } from '../../transcript/tools';
import type { Finding } from './finding';
import type { Log } from '../reading/log';
import { readPlan } from './plans';
import { weightOf } from '../reading/prose';
import { sharedBy } from '../settling/sameness';
import type { Scene } from '../reading/scene';
import type { Speech } from '../reading/speech';

const WORDS_CHARS = 240;

/** Calls that the person refused or interrupted, with the reason that they gave then or in their next message. */
export class Refusals {
  /** The call that is still without a reason. */
  private open: { call: string; wasRefused: boolean } | undefined;
  private running: ToolCall | undefined;
  /** Calls that were refused with no reason, and may only have come at a bad moment. */
  private readonly refused = new Set<string>();

  constructor(
    private readonly findings: Log<Finding>,
    private readonly scene: Scene,
  ) {}

  /** Returns whether the person's words became the reason of a dead end. */
  see(event: TranscriptEvent, speech: Speech | undefined): boolean {
    const { line } = event.at;
    if (event.kind === 'toolCall') {
      const { kind } = event.call.action;
      this.open = undefined;
      this.running = kind === 'edit' || kind === 'write' || kind === 'shell' ? event.call : undefined;
    } else if (event.kind === 'interruption') {
      this.open ??= this.running && { call: this.scene.nameOf(this.running), wasRefused: false };
    } else if (event.kind === 'turnEnd') {
      this.running = undefined;
    } else if (event.kind === 'toolResult' && event.outcome === 'refused') {
      const { action } = event.call;
      if (action.kind === 'plan') return this.refusePlan(action.plan, speech);
      if (action.kind === 'ask') return false;
      const call = this.scene.nameOf(event.call);
      this.open = speech ? undefined : { call, wasRefused: true };
      this.add(speech ? 'refusedBecause' : 'refused', call, speech, line);
      return true;
    } else if (event.kind === 'toolResult' && event.outcome === 'ok' && this.refused.size > 0) {
      this.allow(this.scene.nameOf(event.call), line);
    } else if (event.kind === 'prompt' || event.kind === 'rewind') {
      return this.explain(speech);
    }
    return false;
  }

  private allow(call: string, line: number): void {
    if (this.refused.delete(call))
      this.findings.push({ kind: 'deadEnd', by: 'user', parts: [], about: call, isRetraction: true, line });
  }

  private explain(speech: Speech | undefined): boolean {
    const { open } = this;
    this.open = this.running = undefined;
    if (!open || !speech) return false;
    const isCorrection = has(speech.text, 'no', 'rejection', 'rule', 'choice', 'changeOfMind');
    const isOtherRequest =
      has(speech.text, 'request', 'polite') && sharedBy(termsOf(speech.text), termsOf(open.call)) === 0;
    const isReason = open.wasRefused && weightOf(speech.text) > 0 && !has(speech.text, 'yes') && !isOtherRequest;
    if (!isCorrection && !isReason) return false;
    this.add(open.wasRefused ? 'refusedBecause' : 'stopped', open.call, speech, speech.line, open.call);
    return true;
  }

  // Most plans are sent back with an amendment, which is a decision; only a "no" closes the path.
  private refusePlan(plan: string | undefined, speech: Speech | undefined): boolean {
    if (!plan || !speech || !has(speech.text, 'no', 'rejection')) return false;
    this.add('planRefusedBecause', readPlan(plan).title, speech, speech.line);
    return true;
  }

  private add(frame: Finding['frame'], call: string, speech: Speech | undefined, line: number, about?: string): void {
    if (speech) this.refused.delete(call);
    else this.refused.add(call);
    const parts = speech
      ? [call, excerpt(speech.paragraphs.slice(0, 3).flat().slice(0, 3).join(' '), WORDS_CHARS)]
      : [call];
    if (about) this.findings.push({ kind: 'deadEnd', by: 'user', parts: [], about, isRetraction: true, line });
    this.findings.push({ kind: 'deadEnd', by: 'user', frame, parts, about: speech ? undefined : call, line });
  }
}

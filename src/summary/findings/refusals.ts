import { excerpt } from '../../text/excerpt';
import type { EventOf, TranscriptEvent } from '../../transcript/events';
import type { ToolCall } from '../../transcript/tools';
import { sharedBy, termsOf } from '../../words/terms';
import { has } from '../cues/match';
import type { Log } from '../reading/log';
import { isQuestion, trimmed, weightOf } from '../reading/prose';
import type { Scene } from '../reading/scene';
import type { Speech } from '../reading/speech';
import { retraction, type Finding } from './finding';
import { readPlan } from './plans';
import { statedIn } from './steering';

const WORDS_CHARS = 240;
const FILE_NAME = /\w\.[a-z]{2,4}\b/;
/** A refused call that comes back does so within this many calls. */
const PATIENCE = 30;

interface Refused {
  call: string;
  about: string;
  speech: Speech | undefined;
  callsSince: number;
}

/** Calls that the person refused or interrupted, with the reason that they gave then or in their next message. */
export class Refusals {
  /** The call that is still without a reason. */
  private open: { call: string; about: string; wasRefused: boolean } | undefined;
  private running: ToolCall | undefined;
  /** Refusals that may only have asked for a change, or come at a bad moment. */
  private doubtful: Refused[] = [];

  constructor(
    private readonly findings: Log<Finding>,
    private readonly scene: Scene,
  ) {}

  /** Returns whether the person's words became the reason of a dead end. */
  see(event: TranscriptEvent, speech: Speech | undefined): boolean {
    if (event.kind === 'toolCall') {
      const { kind } = event.call.action;
      this.open = undefined;
      this.running = kind === 'edit' || kind === 'write' || kind === 'shell' ? event.call : undefined;
    } else if (event.kind === 'interruption') {
      this.open ??= this.running && {
        call: this.scene.nameOf(this.running),
        about: this.running.id,
        wasRefused: false,
      };
    } else if (event.kind === 'turnEnd') {
      this.running = undefined;
    } else if (event.kind === 'toolResult' && event.outcome === 'refused') {
      return this.refuse(event, speech);
    } else if (event.kind === 'toolResult' && event.outcome === 'ok' && this.doubtful.length > 0) {
      this.allow(this.scene.nameOf(event.call), event.at.line);
    } else if (event.kind === 'prompt' || event.kind === 'branch') {
      if (event.kind === 'branch')
        this.doubtful = this.doubtful.filter(({ speech }) => !speech || speech.line < event.from + 1);
      return this.explain(speech);
    }
    return false;
  }

  private refuse({ call: refused, at: { line } }: EventOf<'toolResult'>, speech: Speech | undefined): boolean {
    const { action, id: about } = refused;
    if (action.kind === 'ask') return false;
    if (action.kind === 'plan') {
      // Most plans are sent back with an amendment, which is a decision; only a "no" closes the path.
      if (!action.plan || !speech || !has(speech.text, 'no', 'rejection')) return false;
      this.add('planRefusedBecause', { call: readPlan(action.plan).title, about }, speech, line);
      return true;
    }
    const call = this.scene.nameOf(refused);
    this.open = speech ? undefined : { call, about, wasRefused: true };
    this.add(speech ? 'refusedBecause' : 'refused', { call, about }, speech, line);
    return true;
  }

  private explain(speech: Speech | undefined): boolean {
    const { open } = this;
    this.open = this.running = undefined;
    if (!open || !speech) return false;
    const isApart = sharedBy(termsOf(speech.text), termsOf(open.call)) === 0;
    const isOnOtherFile = isApart && FILE_NAME.test(speech.text);
    const isCorrection =
      has(speech.text, 'no', 'rejection', 'choice', 'wish', 'changeOfMind') ||
      (has(speech.text, 'rule') && !isOnOtherFile);
    const isOtherRequest = isApart && has(speech.text, 'request', 'polite');
    const isReason = open.wasRefused && weightOf(speech.text) > 0 && !has(speech.text, 'yes') && !isOtherRequest;
    if (!isCorrection && !isReason) return false;
    this.add(open.wasRefused ? 'refusedBecause' : 'stopped', open, speech, speech.line);
    return true;
  }

  private add(
    frame: Finding['frame'],
    { call, about }: Pick<Refused, 'call' | 'about'>,
    speech: Speech | undefined,
    line: number,
  ): void {
    const sentences = speech?.paragraphs.slice(0, 3).flat().slice(0, 3);
    const parts = sentences ? [call, excerpt(trimmed(sentences.join(' ')), WORDS_CHARS)] : [call];
    this.findings.push({ kind: 'deadEnd', by: 'user', frame, parts, about, line });
    this.doubtful = this.doubtful.filter((each) => each.about !== about);
    const isFinal = sentences?.some((each) => !isQuestion(each) && has(each, 'no', 'rejection', 'negation'));
    if (!isFinal) this.doubtful.push({ call, about, speech, callsSince: 0 });
  }

  /** The call went through after all, so it is no dead end. What the person asked of it still stands. */
  private allow(call: string, line: number): void {
    for (const { about, speech } of this.doubtful.filter((each) => each.call === call)) {
      const { gloss } = this.findings.findLast((finding) => finding.about === about) ?? {};
      const words = speech ? statedIn(speech) : '';
      // Of a command, "add the lock file first" is spent once it has run.
      const stands = words !== '' && (!call.startsWith('`') || has(words, 'choice', 'wish'));
      const found = { kind: 'decision', about, line: speech?.line ?? line } as const;
      if (stands) this.findings.push({ ...found, by: 'user', frame: 'amended', parts: [call, words], gloss });
      else if (gloss) this.findings.push({ ...found, by: 'claude', parts: [gloss] });
      else this.findings.push(retraction(about, line));
    }
    this.doubtful = this.doubtful.filter((each) => each.call !== call && ++each.callsSince < PATIENCE);
  }
}

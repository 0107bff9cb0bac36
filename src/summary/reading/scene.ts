import { detached, excerpt } from '../../text/excerpt';
import { relativePath } from '../../text/paths';
import type { TranscriptEvent } from '../../transcript/events';
import { changesFile, type ToolCall } from '../../transcript/tools';
import { has } from '../cues/match';
import { gistOf } from './commands';
import { passagesOf, type Passage } from './passages';
import { lazyPurpose, type Purpose } from './purpose';

const REPLY_CHARS = 4_000;
const ENDING_CHARS = 600;
const CLOSING_CHARS = 1_500;
const ATTEMPT_CALLS = 4;
const PATH_CHARS = 300;

/** What a person's next words would answer. Finders read it as it was just before their event. */
export class Scene {
  project: string | undefined;
  /** Files edited since the person last spoke. */
  edited = new Set<string>();
  /** The purpose of the latest of those edits that had one. */
  lastPurpose: Purpose | undefined;
  /** Whether Claude has had the last word. */
  isAnswered = false;
  isInterrupted = false;
  hasHistory = false;
  replyLine = 0;
  /** The line of the prompt that began this turn. */
  turn = 0;
  /** Whether the turn's end was recorded, which older versions do not always do. */
  private hasEnded = false;
  private callsSinceReply = 0;
  private reply = '';
  private announced: Purpose | undefined;
  private readonly spellings = new Map<string, string>();
  private atHand: string | undefined;
  private passages: Passage[] | undefined;

  see(event: TranscriptEvent): void {
    switch (event.kind) {
      case 'place':
        this.project ??= event.cwd;
        break;
      case 'reply':
        if (event.text.trim() !== '') this.setReply(event.text, event.at.line);
        this.isAnswered = this.hasHistory = true;
        break;
      case 'toolCall':
        this.isAnswered = this.hasEnded = this.isInterrupted = false;
        this.hasHistory = true;
        this.callsSinceReply++;
        break;
      case 'toolResult':
        if (event.outcome !== 'ok' || !changesFile(event.call.action)) break;
        this.edited.add(this.pathOf(event.call.action.path));
        this.atHand = undefined;
        this.lastPurpose = this.purpose ?? this.lastPurpose;
        break;
      case 'turnEnd':
        this.hasEnded = true;
        break;
      case 'interruption':
        this.isInterrupted = true;
        break;
      case 'prompt':
      case 'branch':
        this.setReply('', 0);
        this.edited = new Set();
        this.lastPurpose = undefined;
        this.isAnswered = this.hasEnded = this.isInterrupted = false;
    }
  }

  /** Claude's latest words in this turn. */
  get said(): Passage[] {
    return (this.passages ??= passagesOf(endOf(this.reply, REPLY_CHARS)));
  }

  /** Whether those words, or an edited file's path, hold a term. A search is far quicker than stemming them all. */
  mentions(term: string): boolean {
    this.atHand ??= [...this.edited, endOf(this.reply, REPLY_CHARS)].join(' ').toLowerCase();
    return this.atHand.includes(term);
  }

  /** Whether the turn has ended: Claude has had the last word, and it announced no further step. */
  get isOver(): boolean {
    if (!this.isAnswered || this.hasEnded) return this.isAnswered;
    const last = this.said.at(-1)?.sentences.at(-1);
    return !last || !has(last, 'intent') || has(last, 'procedure');
  }

  /** Claude's words that closed the turn, to be read if they are ever needed. */
  get closing(): string | undefined {
    return this.isAnswered ? detached(this.reply.slice(0, CLOSING_CHARS)) : undefined;
  }

  /** What Claude gave as the purpose of the call that it made straight after speaking. Few are ever read. */
  get purpose(): Purpose | undefined {
    return this.callsSinceReply > 1 ? undefined : this.announcement();
  }

  /** What Claude set out to do in its last few calls, which its "that did not work" is about. */
  attempt(): string | undefined {
    return this.callsSinceReply > 0 && this.callsSinceReply <= ATTEMPT_CALLS ? this.announcement()?.() : undefined;
  }

  pathOf(path: string): string {
    const spelling =
      this.spellings.get(path) ?? excerpt(relativePath(this.project, path.slice(0, PATH_CHARS * 4)), PATH_CHARS);
    if (path.length <= PATH_CHARS) this.spellings.set(path, spelling);
    return spelling;
  }

  /** A call in a few words that need no translation. */
  nameOf({ name, action }: ToolCall): string {
    if (action.kind === 'shell') return `\`${gistOf(action.command)}\``;
    if ('path' in action) return `${name} \`${this.pathOf(action.path)}\``;
    const target = action.kind === 'agent' ? action.description : action.kind === 'other' ? action.target : undefined;
    return excerpt(target ? `${name} (${target})` : name, 120);
  }

  private announcement(): Purpose | undefined {
    if (this.reply === '') return undefined;
    return (this.announced ??= lazyPurpose(detached(endOf(this.reply, ENDING_CHARS))));
  }

  private setReply(text: string, line: number): void {
    this.reply = text;
    this.replyLine = line;
    this.callsSinceReply = 0;
    this.passages = this.atHand = this.announced = undefined;
  }
}

/** The end of a reply, which holds its question, from the start of a line that is outside any code block. */
function endOf(reply: string, chars: number): string {
  if (reply.length <= chars) return reply;
  const start = reply.indexOf('\n', reply.length - chars);
  if (start === -1) return '';
  const end = reply.slice(start);
  return end.split('```').length % 2 === 0 ? `\`\`\`${end}` : end;
}

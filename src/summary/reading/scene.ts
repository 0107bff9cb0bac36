import { has } from '../../conversation/cues/findings/match';
import { detached, excerpt } from '../../text/excerpt';
import { relativePath } from '../../text/paths';
import type { TranscriptEvent } from '../../transcript/events';
import type { ToolCall } from '../../transcript/tools';
import { gistOf } from './commands';
import { closed, isQuestion, passagesOf, trimmed, weightOf, type Passage } from './prose';

const REPLY_CHARS = 4_000;

/** What a person's next words would answer. Finders read it as it was just before their event. */
export class Scene {
  project: string | undefined;
  /** Files edited since the person last spoke. */
  edited = new Set<string>();
  /** The purpose of the latest of those edits that had one. */
  lastPurpose: string | undefined;
  /** Whether Claude has had the last word. */
  isAnswered = false;
  /** Older versions do not mark the end of every turn. */
  hasEnded = false;
  isInterrupted = false;
  hasHistory = false;
  replyLine = 0;
  /** The line of the prompt that began this turn. */
  turn = 0;
  private callsSinceReply = 0;
  private reply = '';
  private passages: Passage[] | undefined;

  see(event: TranscriptEvent): void {
    switch (event.kind) {
      case 'place':
        this.project ??= event.cwd;
        break;
      case 'reply':
        if (event.text.trim() !== '') this.setReply(endOf(event.text), event.at.line);
        this.isAnswered = this.hasHistory = true;
        break;
      case 'toolCall':
        this.isAnswered = this.hasEnded = this.isInterrupted = false;
        this.hasHistory = true;
        this.callsSinceReply++;
        break;
      case 'toolResult':
        if (event.outcome !== 'ok' || (event.call.action.kind !== 'edit' && event.call.action.kind !== 'write')) break;
        this.edited.add(this.pathOf(event.call.action.path));
        this.lastPurpose = this.purpose ?? this.lastPurpose;
        break;
      case 'turnEnd':
        this.hasEnded = true;
        break;
      case 'interruption':
        this.isInterrupted = true;
        break;
      case 'prompt':
      case 'rewind':
        this.setReply('', 0);
        this.edited = new Set();
        this.lastPurpose = undefined;
        this.isAnswered = this.hasEnded = this.isInterrupted = false;
    }
  }

  /** Claude's latest words in this turn. */
  get said(): Passage[] {
    return (this.passages ??= passagesOf(this.reply));
  }

  /** What Claude gave as the purpose of the call that it made straight after speaking. */
  get purpose(): string | undefined {
    if (this.callsSinceReply > 1) return undefined;
    const told = (this.said.findLast(({ marker, level }) => !marker && !level)?.sentences ?? [])
      .filter((sentence) => weightOf(sentence) >= 2 && !isQuestion(sentence) && !has(sentence, 'narration'))
      .slice(-2)
      .map((sentence) => closed(trimmed(sentence)));
    return told.length === 0 ? undefined : excerpt(told.join(' '), 220);
  }

  pathOf(path: string): string {
    return excerpt(relativePath(this.project, path), 300);
  }

  /** A call in a few words that need no translation. */
  nameOf({ name, action }: ToolCall): string {
    if (action.kind === 'shell') return `\`${gistOf(action.command)}\``;
    if ('path' in action) return `${name} \`${this.pathOf(action.path)}\``;
    const target = action.kind === 'agent' ? action.description : action.kind === 'other' ? action.target : undefined;
    return excerpt(target ? `${name} (${target})` : name, 120);
  }

  private setReply(text: string, line: number): void {
    this.reply = text;
    this.replyLine = line;
    this.callsSinceReply = 0;
    this.passages = undefined;
  }
}

/** The end of a reply, which holds its question, from the start of a line that is outside any code block. */
function endOf(reply: string): string {
  if (reply.length <= REPLY_CHARS) return reply;
  const start = reply.indexOf('\n', reply.length - REPLY_CHARS);
  if (start === -1) return '';
  const end = reply.slice(start);
  return detached(end.split('```').length % 2 === 0 ? `\`\`\`${end}` : end);
}

import type { Section } from '../document/headings';
import { carriedSummary, holdsSummary, isMissentCompact, withoutOwnText } from '../document/own-text';
import { notesIn } from '../notes/block';
import { printable } from '../text/excerpt';
import { abandonedTurns, TurnLinks } from '../transcript/branches';
import {
  opensTurn,
  type EventOf,
  type Fold,
  type Position,
  type ToolResult,
  type TranscriptEvent,
} from '../transcript/events';
import { changesFile } from '../transcript/tools';

/** What the fence around recall's own output is called. */
export const FENCE_KIND = 'recall';
const RUNS_RECALL = /(?:context-guard(?:\.cmd)?|cli\.c?js)['"]? recall\b/;
/** The fence or a heading of its output, which also tell a search that was run under another name. */
const RECALL_OUTPUT = new RegExp(`kind="${FENCE_KIND}"|^(?:──|↳|▶) .{1,40} · [\\d-]{10} [\\d:]{5} · `, 'm');
/** Of what was said just before a command, this much counts as its purpose. */
const PURPOSE_CHARS = 200;

/** A transcript or a snapshot. */
export interface MessageFile {
  sessionId: string | undefined;
  path: string;
  /** Set for a snapshot: the project that it is restored to. */
  snapshotProject?: string;
}

/** One thing that was said or done. */
export interface Message {
  file: MessageFile;
  /** A snapshot's lines have none. */
  line: number | undefined;
  time: string | undefined;
  speaker: 'user' | 'claude' | 'tool';
  kind: 'words' | 'plan' | 'note' | 'summary' | 'command' | 'result' | 'report';
  text: string;
  /** A command, or a tool with what it was aimed at. `text` opens with it, and goes on with its output. */
  call?: string;
  /** Words that a command is found by, besides its own. */
  purpose?: string;
  outcome?: ToolResult['outcome'];
  /** Where a note stands in a summary. */
  section?: Section;
  /** What the other side replied. */
  answer?: Message;
  isRewound?: boolean;
}

type Content = Omit<Message, 'file' | 'line' | 'time'>;

/** Gathers a transcript's messages, without our own text. */
export class MessageFold implements Fold {
  readonly compactions: EventOf<'compaction'>[] = [];
  /** The sessions in which its records were first written. */
  readonly authors: string[] = [];
  /** Our own texts that were brought into the context. A hand-off is among them. */
  readonly carried: string[] = [];
  /** Where Claude's notes retired something. */
  readonly retirements: Position[] = [];
  private readonly turns: { line: number; messages: Message[] }[] = [{ line: 0, messages: [] }];
  private readonly links = new TurnLinks();
  private lastPrompt: Message | undefined;
  private lastWords: Message | undefined;
  private userCommand: Message | undefined;

  constructor(private readonly file: MessageFile) {}

  get messages(): Message[] {
    const abandoned = abandonedTurns(this.links.all);
    for (const { line, messages } of this.turns) for (const one of messages) one.isRewound = abandoned.has(line);
    return this.turns.flatMap(({ messages }) => messages);
  }

  see(event: TranscriptEvent): void {
    const { line, timestamp: time } = event.at;
    if (event.kind === 'author') this.authors.push(event.sessionId);
    if (event.kind === 'compaction') this.compactions.push(event);
    if (event.kind === 'branch') this.lastWords = undefined;
    this.links.see(event);
    if (opensTurn(event)) this.turns.push({ line, messages: [] });
    if (event.kind === 'userCommandOutput' && this.userCommand) {
      if (!isOwnOutput('', event.output)) this.userCommand.text += `\n${printable(event.output)}`;
      this.userCommand = undefined;
    }
    const carried = carriedSummary(event);
    if (carried !== undefined) this.carried.push(carried);
    for (const content of this.contentsOf(event)) {
      const text = printable(content.call === undefined ? content.text : `${content.call}\n${content.text}`).trim();
      if (text !== '') this.add({ file: this.file, line, time, ...content, text: text.normalize() }, event);
    }
  }

  private add(message: Message, { kind }: TranscriptEvent): void {
    this.turns.at(-1)?.messages.push(message);
    const { lastPrompt, lastWords } = this;
    if (kind === 'userCommand') this.userCommand = message;
    else if (message.kind === 'command')
      message.purpose = `${message.purpose ?? ''} ${lastWords?.text.slice(-PURPOSE_CHARS) ?? ''}`;
    if (kind === 'prompt') {
      if (lastWords?.speaker === 'claude') lastWords.answer = message;
      this.lastPrompt = message;
    }
    // Each reply takes the place of the one before, so a turn's last stays.
    if (kind === 'reply' && lastPrompt) lastPrompt.answer = message;
    if (kind === 'prompt' || kind === 'reply') this.lastWords = message;
  }

  private contentsOf(event: TranscriptEvent): Content[] {
    switch (event.kind) {
      case 'prompt': {
        if (isMissentCompact(event)) return [];
        const text = [event.text, ...event.pasted].map(withoutOwnText).join('\n\n');
        return [event.source === 'plan' ? { speaker: 'claude', kind: 'plan', text } : usersWords(text)];
      }
      case 'remark':
        return [usersWords(event.text)];
      case 'localCommand':
        return event.name === '/goal' ? [usersWords(`${event.name} ${event.args}`)] : [];
      case 'userCommand':
        return RUNS_RECALL.test(event.command)
          ? []
          : [{ speaker: 'user', kind: 'command', call: `$ ${event.command}`, text: '' }];
      case 'reply':
        return [{ speaker: 'claude', kind: 'words', text: event.text }];
      case 'backgroundReport':
        return [{ speaker: 'tool', kind: 'report', text: event.text }];
      case 'toolResult':
        return [...contentsOfResult(event), ...(event.reason === undefined ? [] : [usersWords(event.reason)])];
      case 'claudeSummary':
        return this.contentsOfSummary(event);
      default:
        return [];
    }
  }

  private contentsOfSummary({ text: summary, at }: EventOf<'claudeSummary'>): Content[] {
    const lists = notesIn(summary)?.lists;
    if (lists?.get('retired')?.length) this.retirements.push(at);
    const notes = (['rules', 'decisions', 'doNotRepeat'] as const).flatMap((label) =>
      (lists?.get(label) ?? []).map((text): Content => {
        return { speaker: 'claude', kind: 'note', text, section: label === 'rules' ? 'decisions' : label };
      }),
    );
    // A note is found by itself, where it can be marked as retired.
    const texts = new Set(notes.map(({ text }) => text));
    const rest = summary.split('\n').filter((line) => !texts.has(line.replace(/^\s*[-*] /, '').trim()));
    return [...notes, { speaker: 'claude', kind: 'summary', text: rest.join('\n') }];
  }
}

function usersWords(text: string): Content {
  return { speaker: 'user', kind: 'words', text };
}

function contentsOfResult({ call: { name, action }, detail, output, outcome }: ToolResult): Content[] {
  if (detail?.kind === 'answers')
    return detail.answers.map(({ question, answer, notes }) =>
      usersWords(`${question}\n→ ${answer}${notes ? ` (${notes})` : ''}`),
    );
  if (action.kind === 'plan')
    return [{ speaker: 'claude', kind: 'plan', outcome, text: (detail?.kind === 'plan' ? detail : action).plan ?? '' }];
  if (action.kind === 'todos' || action.kind === 'createTask' || action.kind === 'updateTask') return [];
  if (isOwnOutput(action.kind === 'shell' ? action.command : '', output)) return [];

  const result = { speaker: 'tool', kind: 'result', outcome, text: outcome === 'refused' ? '' : output } as const;
  if (action.kind === 'shell')
    return [{ ...result, kind: 'command', call: `$ ${action.command}`, purpose: action.description }];
  // A file's content is on disk, and would bury the conversation.
  if (action.kind === 'read' || changesFile(action)) return [{ ...result, call: `${name} ${action.path}`, text: '' }];
  if (action.kind === 'agent') return [{ ...result, kind: 'report', call: `${name} ${action.description ?? ''}` }];
  return [{ ...result, call: `${name} ${action.kind === 'other' ? (action.target ?? '') : ''}`.trim() }];
}

/** An earlier search, or a summary of ours that was printed. */
function isOwnOutput(command: string, output: string): boolean {
  return RUNS_RECALL.test(command) || RECALL_OUTPUT.test(output) || holdsSummary(output);
}

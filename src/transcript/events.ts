import type { ToolCall, ToolDetail } from './tools';

/** Where a record lies. `line` counts from 1 at the place where reading began. */
export interface Position {
  line: number;
  offset: number;
  timestamp: string | undefined;
}

/** A message that a person sent: one exchange. */
export interface Prompt {
  kind: 'prompt';
  /** A slash command reads `/name arguments`. A `plan` is Claude's own text, which the person approved. */
  source: 'typed' | 'command' | 'plan' | 'queued';
  /** Without what the editor wrapped around it. Marked pastes are left out, and listed in `pasted`. */
  text: string;
  pasted: string[];
}

/** A person's words that are no exchange: a note on an accepted call, or a message found only in the queue. */
export interface Remark {
  kind: 'remark';
  source: 'note' | 'queued';
  text: string;
}

export interface ToolResult {
  kind: 'toolResult';
  call: ToolCall;
  /** `refused`: the person said no. `stopped`: they ended the call while it ran. */
  outcome: 'ok' | 'failed' | 'refused' | 'stopped';
  /** What the model received. */
  output: string;
  /** The person's own words on a refusal. */
  reason: string | undefined;
  detail: ToolDetail | undefined;
  /** Why a failed call never ran: a hook or something else said no, or Claude Code dropped it as invalid or late. */
  notRun?: 'hook' | 'denied' | 'dropped';
  /** Set if a subagent made the call, with the folder that it worked in. */
  subagent?: { cwd: string | undefined };
}

/** The size of a request. Every line of a reply repeats it under the same `messageId`. */
export interface Usage {
  kind: 'usage';
  messageId: string | undefined;
  model: string | undefined;
  contextTokens: number;
  outputTokens: number;
  /** How long the prompt cache keeps what this request wrote to it, if it wrote and says so. */
  cacheMs?: number;
}

export interface Compaction {
  kind: 'compaction';
  id: string | undefined;
  trigger: 'auto' | 'manual';
  tokensBefore: number | undefined;
}

/** Where the session runs. Sent with the first record of a segment, and whenever a field changes. */
export interface Place {
  kind: 'place';
  sessionId: string | undefined;
  cwd: string | undefined;
  branch: string | undefined;
  version: string | undefined;
  entrypoint?: string;
  /** The first record that was read follows one that was not. */
  isContinued?: true;
}

export type Happening =
  | Prompt
  | Remark
  | ToolResult
  | Usage
  | Compaction
  | Place
  /** `isMidTurn`: a call is known to follow. */
  | { kind: 'reply'; text: string; isMidTurn?: boolean }
  | { kind: 'toolCall'; call: ToolCall }
  /** A turn can end in several records, so this may come more than once. */
  | { kind: 'turnEnd' }
  | { kind: 'interruption' }
  /**
   * The turn that opens here does not follow the latest one, but the one at line `from` (0 for none): the person went
   * back, or has the session open twice.
   */
  | { kind: 'branch'; from: number }
  /** What the person has typed while Claude works, and has not been sent yet. */
  | { kind: 'queue'; waiting: (Remark & { at: Position })[] }
  /** A shell command that the person ran with `!`, and then what it printed. Its exit code is not recorded. */
  | { kind: 'userCommand'; command: string }
  | { kind: 'userCommandOutput'; output: string }
  /** A session in which records of this file were first written. A fork holds records of its parent. */
  | { kind: 'author'; sessionId: string }
  /** The summary that Claude wrote at a compaction. */
  | { kind: 'claudeSummary'; text: string }
  /** A command that Claude Code ran itself, such as `/compact`. */
  | { kind: 'localCommand'; name: string; args: string }
  /** Text that a SessionStart hook put into the context. */
  | { kind: 'hookContext'; text: string }
  /** The report of a subagent or command that ran in the background. */
  | { kind: 'backgroundReport'; text: string }
  /** The start of such a report, when it joins the queue. Older versions may record it nowhere else. */
  | { kind: 'backgroundEnd'; text: string }
  /** The chosen model, with the `[1m]` suffix that replies drop. */
  | { kind: 'model'; id: string }
  | { kind: 'title'; text: string; isCustom: boolean }
  /** A line that is too long or is not JSON. */
  | { kind: 'skippedLine' };

/** What happened on a session's main thread. Texts may be slices of a large line: keep only an `excerpt`. */
export type TranscriptEvent = Happening & { at: Position };
export type EventOf<Kind extends Happening['kind']> = Extract<TranscriptEvent, { kind: Kind }>;

export interface Fold {
  see(event: TranscriptEvent): void;
  /** For work that has to wait for something. A reader calls it between chunks, and at the end. */
  catchUp?(): Promise<void>;
}

/** Whether something begins a turn. A message that was typed while Claude worked joins the turn that is running. */
export function opensTurn(happening: Happening): boolean {
  if (happening.kind === 'prompt') return happening.source !== 'queued';
  if (happening.kind === 'localCommand') return happening.name === '/goal';
  return happening.kind === 'compaction' || happening.kind === 'userCommand';
}

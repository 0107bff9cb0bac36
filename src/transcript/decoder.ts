import { maskedAnswer, maskedOutput } from '../secrets/in-answers';
import { isObject } from '../text/json';
import { Branches } from './branches';
import type { Fold, Happening, Place, Position, TranscriptEvent } from './events';
import { readAttachment, readBackgroundEnd, readSystemRecord, readTitle } from './notices';
import { InputQueue } from './queue';
import { blocksOf, type TranscriptRecord } from './records';
import { readReply } from './replies';
import { readToolResult } from './results';
import { fieldsOf, text, type Fields } from './shapes';
import type { ToolCall } from './tools';
import { readWords } from './user-text';

/** Types that only Claude Code writes, and that may be all that a new transcript holds. */
const BOOKKEEPING = /^(file-history-|queue-operation$|(ai|custom)-title$|last-prompt$|permission-mode$)/;
const MOST_FOREIGN_LINES = 10_000;
/** A call waits for its result with its whole input, and some results never come. */
const MOST_OPEN_CALLS = 1000;

/** What is remembered between records. It starts again at a compaction, as a reader that begins there does. */
class Segment {
  readonly callIds = new Set<string>();
  readonly openCalls = new Map<string, ToolCall>();
  readonly queue = new InputQueue();
  place: Place | undefined;
  /** Claude's last words since the user's. They may have asked for a secret. */
  reply = '';
  /** The user's last `!` command. It may have printed a secret. */
  command = '';

  open(call: ToolCall): void {
    const { openCalls } = this;
    if (openCalls.set(call.id, call).size > MOST_OPEN_CALLS) openCalls.delete(openCalls.keys().next().value ?? '');
  }
}

/** Turns the records of one transcript, in order, into the events of its main thread. */
export class Decoder {
  /** The most telling kind of record so far, to refuse a file that is no session. */
  found: 'nothing' | 'subagent' | 'session' = 'nothing';
  private segment = new Segment();
  private readonly authors = new Set<string>();
  private at: Position = { line: 0, offset: 0, timestamp: undefined };

  constructor(
    private readonly fold: Fold,
    readonly branches = new Branches(),
  ) {}

  /** So many lines have passed with no record of Claude Code's that the rest is not worth reading. */
  get isForeign(): boolean {
    return this.found === 'nothing' && this.at.line > MOST_FOREIGN_LINES;
  }

  /** `record` is `undefined` for a line that could not be parsed. */
  decode(record: TranscriptRecord | undefined, line: number, offset: number): void {
    this.at = { line, offset, timestamp: record?.timestamp };
    if (!record) this.emit({ kind: 'skippedLine' });
    if (record?.type === undefined) return;
    if (record.isSidechain) {
      if (this.found === 'nothing') this.found = 'subagent';
      return;
    }
    if (this.found !== 'session' && isOfClaudeCode(record)) this.found = 'session';

    // A compaction or a resume may write old records again.
    if (record.uuid !== undefined && this.branches.has(record.uuid)) return;

    const said = wordsOrNoticeIn(record);
    const from = this.branches.add(record, said, line);
    if (from !== undefined) this.emit({ kind: 'branch', from });
    if (said?.kind === 'compaction') {
      this.segment = new Segment();
      this.emit(said);
    }
    this.notePlace(record);
    this.noteAuthor(record);
    this.decodeBody(record);
    if (said?.kind === 'prompt') {
      said.text = maskedAnswer(this.segment.reply, said.text);
      this.segment.reply = '';
    }
    if (said?.kind === 'userCommand') this.segment.command = said.command;
    if (said?.kind === 'userCommandOutput') said.output = maskedOutput(this.segment.command, said.output);
    if (said?.kind !== 'compaction') this.emit(said);
  }

  private decodeBody(record: TranscriptRecord): void {
    const { type, fields } = record;
    if (type === 'assistant') this.decodeReply(fieldsOf(fields.message));
    else if (type === 'user') this.decodeResults(record);
    else if (type === 'queue-operation') {
      const remark = this.segment.queue.apply(fields, this.at);
      if (remark) this.fold.see(remark);
      this.emit(readBackgroundEnd(record));
      this.emit({ kind: 'queue', waiting: this.segment.queue.waiting });
    }
  }

  private decodeReply(message: Fields): void {
    for (const happening of readReply(message)) {
      if (happening.kind === 'reply') this.segment.reply = happening.text;
      if (happening.kind === 'toolCall') {
        if (!addNew(this.segment.callIds, happening.call.id)) continue;
        this.segment.open(happening.call);
      }
      this.emit(happening);
    }
  }

  private decodeResults(record: TranscriptRecord): void {
    for (const block of blocksOf(fieldsOf(record.fields.message).content)) {
      const call = block.type === 'tool_result' && this.segment.openCalls.get(text(block.tool_use_id) ?? '');
      if (!call) continue;
      this.segment.openCalls.delete(call.id);
      this.emit(readToolResult(call, block, record));
    }
  }

  // A fork gives the copied records its own `sessionId` in newer versions, and keeps the first in one of these.
  private noteAuthor({ fields, sessionId }: TranscriptRecord): void {
    const author = text(fields.requestSessionId) ?? text(fields.session_id) ?? sessionId;
    if (author !== undefined && addNew(this.authors, author)) this.emit({ kind: 'author', sessionId: author });
  }

  private notePlace({ sessionId, cwd, fields }: TranscriptRecord): void {
    const branch = text(fields.gitBranch);
    const version = text(fields.version);
    const entrypoint = text(fields.entrypoint);
    const known = this.segment.place;
    if (cwd === undefined && (known !== undefined || sessionId === undefined)) return;
    if (
      known &&
      known.sessionId === sessionId &&
      known.cwd === cwd &&
      known.branch === branch &&
      known.version === version &&
      known.entrypoint === entrypoint
    )
      return;
    this.segment.place = { kind: 'place', sessionId, cwd, branch, version, entrypoint };
    const isContinued = known?.cwd === undefined && text(fields.parentUuid) !== undefined;
    this.emit({ ...this.segment.place, ...(isContinued && { isContinued }) });
  }

  private emit(happening: Happening | undefined): void {
    if (!happening) return;
    const event = happening as TranscriptEvent;
    event.at = this.at;
    this.fold.see(event);
  }
}

/** What a record says besides a reply or a tool's result. */
function wordsOrNoticeIn(record: TranscriptRecord): Happening | undefined {
  const { type, fields } = record;
  if (type === 'system') return readSystemRecord(record);
  if (type === 'attachment') return readAttachment(record);
  if (type === 'ai-title' || type === 'custom-title') return readTitle(record);
  if (type !== 'user') return undefined;
  const blocks = blocksOf(fieldsOf(fields.message).content);
  const results = blocks.filter((block) => block.type === 'tool_result').length;
  return results === blocks.length ? undefined : readWords(fields, blocks, results > 0);
}

function isOfClaudeCode({ type = '', sessionId, uuid, fields }: TranscriptRecord): boolean {
  if (sessionId !== undefined && uuid !== undefined) return true;
  if (type === 'user' || type === 'assistant') return isObject(fields.message);
  return BOOKKEEPING.test(type) || (sessionId !== undefined && type === 'mode');
}

function addNew(set: Set<string>, value: string): boolean {
  return set.size < set.add(value).size;
}

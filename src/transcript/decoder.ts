import { excerpt } from '../text/excerpt';
import { isObject } from '../text/json';
import type { Fold, Happening, Place, Position, TranscriptEvent } from './events';
import { readAttachment, readSystemRecord, readTitle } from './notices';
import { blocksOf, type TranscriptRecord, plainText } from './records';
import { readReply } from './replies';
import { readToolResult } from './results';
import { fieldsOf, text, type Fields } from './shapes';
import type { ToolCall } from './tools';
import { readWords, readUserText } from './user-text';

const LONGEST_MESSAGE = 4000;

/** Messages typed while Claude worked. Older versions hand one to the model without ever writing it as a prompt. */
class InputQueue {
  private waiting: (TranscriptEvent | undefined)[] = [];

  /** The remark that this operation delivered, placed at the line where it was typed. */
  apply({ operation, content, commandUuid }: Fields, at: Position): TranscriptEvent | undefined {
    if (operation === 'enqueue') {
      const typed = readUserText(plainText(content));
      const isHuman = typed?.kind === 'prompt' && /^(?![<{]|\/[\w:-]+$)./.test(typed.text);
      this.waiting.push(
        isHuman ? { kind: 'remark', source: 'queued', text: excerpt(typed.text, LONGEST_MESSAGE), at } : undefined,
      );
      return undefined;
    }
    if (operation === 'popAll') this.waiting = [];
    // A notification may leave the queue with no record, so it never holds up a person's message.
    const [oldest] = this.waiting.splice(Math.max(0, this.waiting.findIndex(Boolean)), 1);
    // With a `commandUuid`, the message follows as an attachment of its own.
    return operation === 'remove' && typeof commandUuid !== 'string' ? oldest : undefined;
  }
}

/** Types that only Claude Code writes, and that may be all that a new transcript holds. */
const BOOKKEEPING = /^(file-history-|queue-operation$|(ai|custom)-title$|last-prompt$|permission-mode$)/;
const MOST_FOREIGN_LINES = 10_000;
/** A call waits for its result with its whole input, and some results never come. */
const MOST_OPEN_CALLS = 1000;

/** What is remembered between records. It starts again at a compaction, as a reader that begins there does. */
class Segment {
  readonly recordIds = new Set<string>();
  readonly callIds = new Set<string>();
  readonly openCalls = new Map<string, ToolCall>();
  readonly queue = new InputQueue();
  place: Place | undefined;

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
  private readonly promptLineByParent = new Map<string, number>();
  private at: Position = { line: 0, offset: 0, timestamp: undefined };

  constructor(private readonly fold: Fold) {}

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

    const notice = record.type === 'system' ? readSystemRecord(record) : undefined;
    if (notice?.kind === 'compaction') this.segment = new Segment();
    // Progress is told many times for one call, and says nothing of the conversation.
    if (record.type !== 'progress' && record.uuid !== undefined && !addNew(this.segment.recordIds, record.uuid)) return;
    this.emit(notice);
    this.notePlace(record);
    this.decodeBody(record);
  }

  private decodeBody(record: TranscriptRecord): void {
    const { type, fields } = record;
    if (type === 'assistant') this.decodeReply(fieldsOf(fields.message));
    else if (type === 'user') this.decodeUser(record);
    else if (type === 'attachment') this.emit(readAttachment(record));
    else if (type === 'ai-title' || type === 'custom-title') this.emit(readTitle(record));
    else if (type === 'queue-operation') {
      const remark = this.segment.queue.apply(fields, this.at);
      if (remark) this.fold.see(remark);
    }
  }

  private decodeReply(message: Fields): void {
    for (const happening of readReply(message)) {
      if (happening.kind === 'toolCall') {
        if (!addNew(this.segment.callIds, happening.call.id)) continue;
        this.segment.open(happening.call);
      }
      this.emit(happening);
    }
  }

  private decodeUser(record: TranscriptRecord): void {
    const blocks = blocksOf(fieldsOf(record.fields.message).content);
    const results = blocks.filter((block) => block.type === 'tool_result');
    for (const block of results) {
      const call = this.segment.openCalls.get(text(block.tool_use_id) ?? '');
      if (!call) continue;
      this.segment.openCalls.delete(call.id);
      this.emit(readToolResult(call, block, record));
    }
    if (results.length === blocks.length) return;

    const happening = readWords(record.fields, blocks, results.length > 0);
    if (happening?.kind === 'prompt') this.noteRewind(text(record.fields.parentUuid));
    this.emit(happening);
  }

  // Parallel calls and progress records fork the tree too; only a second prompt under one parent is a rewind.
  private noteRewind(parent: string | undefined): void {
    if (parent === undefined) return;
    const fromLine = this.promptLineByParent.get(parent);
    if (fromLine !== undefined) this.emit({ kind: 'rewind', fromLine });
    this.promptLineByParent.set(parent, this.at.line);
  }

  private notePlace({ sessionId, cwd, fields }: TranscriptRecord): void {
    const branch = text(fields.gitBranch);
    const version = text(fields.version);
    const known = this.segment.place;
    if (cwd === undefined && (known !== undefined || sessionId === undefined)) return;
    if (
      known &&
      known.sessionId === sessionId &&
      known.cwd === cwd &&
      known.branch === branch &&
      known.version === version
    )
      return;
    this.segment.place = { kind: 'place', sessionId, cwd, branch, version };
    this.emit({ ...this.segment.place });
  }

  private emit(happening: Happening | undefined): void {
    if (!happening) return;
    const event = happening as TranscriptEvent;
    event.at = this.at;
    this.fold.see(event);
  }
}

function isOfClaudeCode({ type = '', sessionId, uuid, fields }: TranscriptRecord): boolean {
  if (sessionId !== undefined && uuid !== undefined) return true;
  if (type === 'user' || type === 'assistant') return isObject(fields.message);
  return BOOKKEEPING.test(type) || (sessionId !== undefined && type === 'mode');
}

function addNew(set: Set<string>, value: string): boolean {
  return set.size < set.add(value).size;
}

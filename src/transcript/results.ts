import { isObject } from '../text/json';
import type { ToolResult } from './events';
import { plainText, type TranscriptRecord } from './records';
import { count, fieldsOf, identifier, text, type Fields } from './shapes';
import type { FileLines, ToolAction, ToolCall, ToolDetail } from './tools';

const REFUSAL = /^(The user doesn['’]t want to (proceed|take this action)|\[Request interrupted by user)/;
const REASON_MARK = /the user said:\s|reason for the rejection:\s/;
const NOT_THE_USERS_WORDS = /^The user wants to clarify|^The user has indicated/;
const APPENDED_NOTE = /\n\n(Note: The user's next message|<system-reminder>)/;
/** How the tools' own errors begin. An editor's permission dialog reports a refusal as the bare reason instead. */
const TOOL_ERROR =
  /^(<|\[|E[A-Z]{3,}\b|\w{0,40}Error\b|File |String |Found \d|No changes|Cannot |Claude requested|Permission |PreToolUse|Hook |Blocked|Tool |User |Original |Path |Failed )/;

/** A failed command has an exit code, or at least a `program: message`; a typed reason is one line of prose. */
const COMMAND_ERROR = /^(Exit code|Command |This command|Sibling |Interrupted)|: |\n/;

/** Far more than Claude Code reads at once. Past it, the lines keep their numbers, which take much memory to remove. */
const MOST_READ_CHARS = 2 * 1024 * 1024;

export function readToolResult(call: ToolCall, block: Fields, record: TranscriptRecord): ToolResult {
  const { action } = call;
  const output = plainText(block.content);
  const structured = fieldsOf(record.fields.toolUseResult);
  const result = (outcome: ToolResult['outcome'], detail?: ToolDetail, reason?: string): ToolResult => ({
    kind: 'toolResult',
    call,
    outcome,
    output,
    reason,
    detail,
  });

  if (block.is_error !== true) {
    const didFail = action.kind === 'updateTask' && structured.success === false;
    return result(didFail ? 'failed' : 'ok', readDetail(action, output, structured));
  }
  if (record.fields.toolCallEnded === 'stopped_during_run') return result('stopped');
  if (REFUSAL.test(output) || record.fields.toolDenialKind === 'user-rejected')
    return result('refused', action.kind === 'ask' ? partialAnswers(output) : undefined, reasonIn(output));
  return isBareReason(action, output) ? result('refused', undefined, output) : result('failed');
}

function isBareReason({ kind }: ToolAction, error: string): boolean {
  if (error === '' || TOOL_ERROR.test(error)) return false;
  if (kind === 'shell') return !COMMAND_ERROR.test(error) && error.split(' ', 5).length === 5;
  return kind === 'edit' || kind === 'write';
}

function reasonIn(refusal: string): string | undefined {
  const mark = REASON_MARK.exec(refusal);
  const reason =
    mark &&
    refusal
      .slice(mark.index + mark[0].length)
      .split(APPENDED_NOTE)[0]
      ?.trim();
  return reason && !NOT_THE_USERS_WORDS.test(reason) ? reason : undefined;
}

function readDetail(action: ToolAction, received: string, structured: Fields): ToolDetail | undefined {
  switch (action.kind) {
    case 'read':
      return { kind: 'file', lines: readLines(received, structured, action.firstLine) };
    case 'ask':
      return readAnswers(received, structured);
    case 'plan': {
      const plan = text(structured.plan) ?? action.plan;
      return plan ? { kind: 'plan', plan } : undefined;
    }
    case 'createTask': {
      const taskId = identifier(fieldsOf(structured.task).id) ?? /^Task #(\d+)/.exec(received)?.[1];
      return taskId ? { kind: 'task', taskId } : undefined;
    }
    default:
      return undefined;
  }
}

function readAnswers(received: string, { answers: given, annotations }: Fields): ToolDetail {
  const answers = (isObject(given) ? Object.entries(given) : quotedAnswers(received)).map(([question, answer]) => {
    const notes = text(fieldsOf(fieldsOf(annotations)[question]).notes);
    // Several options may be chosen.
    const chosen = [answer].flat().filter((one) => typeof one !== 'object');
    return { question, answer: chosen.join(), notes };
  });
  return { kind: 'answers', answers };
}

/** A person who stops to talk a question over may have answered the others. */
function partialAnswers(refusal: string): ToolDetail {
  const pairs = [...refusal.matchAll(/^- "(.+)"\n +Answer: (.+)/gm)];
  return {
    kind: 'answers',
    answers: pairs.map(([, question = '', answer = '']) => ({ question, answer, notes: undefined })),
  };
}

function quotedAnswers(received: string): [string, string][] {
  return [...received.matchAll(/"([^"]+)"="([^"]*)"/g)].map(([, question = '', answer = '']) => [question, answer]);
}

function readLines(
  received: string,
  { type, file }: Fields,
  askedFirstLine: number,
): FileLines | 'unchanged' | undefined {
  if (type === 'file_unchanged') return 'unchanged';
  if ((text(type) ?? 'text') !== 'text' || received === '') return undefined;
  const { content, startLine, totalLines } = fieldsOf(file);
  return {
    content: text(content) ?? withoutLineNumbers(received),
    firstLine: count(startLine) ?? askedFirstLine,
    totalLines: count(totalLines),
  };
}

function withoutLineNumbers(received: string): string {
  if (received.length > MOST_READ_CHARS) return received;
  const reminder = received.lastIndexOf('\n<system-reminder>');
  return received.slice(0, reminder === -1 ? undefined : reminder).replace(/^ *\d+[→\t]/gm, '');
}

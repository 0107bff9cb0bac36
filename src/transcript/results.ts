import type { ToolResult } from './events';
import { anything, count, flag, mapped, object, text, type Unread } from './json/shapes';
import type { Block, TranscriptRecord } from './records';
import { identifier, type ToolAction, type ToolCall, type ToolDetail } from './tools';

const REFUSAL = /^(The user doesn['’]t want to (proceed|take this action)|\[Request interrupted by user)/;
const REASON_MARK = /the user said:\s|reason for the rejection:\s/;
const NOT_THE_USERS_WORDS = /^The user wants to clarify|^The user has indicated/;
const APPENDED_NOTE = /\n\n(Note: The user's next message|<system-reminder>)/;
/** How the tools' own errors begin. An editor's permission dialog reports a refusal as the bare reason instead. */
const TOOL_ERROR =
  /^(<|\[|E[A-Z]{3,}\b|\w{0,40}Error\b|File |String |Found \d|No changes|Cannot |Claude requested|Permission |PreToolUse|Hook |Blocked|Tool |User |Original |Path |Failed )/;

/** A failed command has an exit code, or at least a `program: message`; a typed reason is one line of prose. */
const COMMAND_ERROR = /^(Exit code|Command |This command|Sibling |Interrupted)|: |\n/;

const readResult = object({ type: text, file: object({ content: text, startLine: count, totalLines: count }) });
/** Keyed by the text of a question. */
const byQuestion = mapped(anything, (value) => (isObject(value) ? value : undefined));
const askResult = object({ answers: byQuestion, annotations: byQuestion }, 'answers');
const planResult = object({ plan: text });
const createTaskResult = object({ task: object({ id: identifier }) });
const updateTaskResult = object({ success: flag });

export function readToolResult(call: ToolCall, block: Block, record: TranscriptRecord): ToolResult {
  const { action } = call;
  const { content: received = '' } = block;
  const result = (outcome: ToolResult['outcome'], detail?: ToolDetail, reason?: string): ToolResult => ({
    kind: 'toolResult',
    call,
    outcome,
    text: received,
    reason,
    detail,
  });

  if (!block.is_error) {
    const didFail = action.kind === 'updateTask' && record.toolUseResult?.(updateTaskResult)?.success === false;
    return result(didFail ? 'failed' : 'ok', readDetail(action, received, record.toolUseResult));
  }
  if (record.toolCallEnded === 'stopped_during_run') return result('stopped');
  if (REFUSAL.test(received) || record.toolDenialKind === 'user-rejected')
    return result('refused', action.kind === 'ask' ? partialAnswers(received) : undefined, reasonIn(received));
  return isBareReason(action, received) ? result('refused', undefined, received) : result('failed');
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

function readDetail(action: ToolAction, received: string, structured: Unread | undefined): ToolDetail | undefined {
  switch (action.kind) {
    case 'read':
      return readLines(received, structured, action.firstLine);
    case 'ask':
      return readAnswers(received, structured);
    case 'plan': {
      const plan = structured?.(planResult)?.plan ?? action.plan;
      return plan ? { kind: 'plan', plan } : undefined;
    }
    case 'createTask': {
      const taskId = structured?.(createTaskResult)?.task?.id ?? /^Task #(\d+)/.exec(received)?.[1];
      return taskId ? { kind: 'task', taskId } : undefined;
    }
    default:
      return undefined;
  }
}

function readAnswers(received: string, structured: Unread | undefined): ToolDetail {
  const { answers: given, annotations } = structured?.(askResult) ?? {};
  const answers = (given ? Object.entries(given) : quotedAnswers(received)).map(([question, answer]) => {
    const annotation = annotations?.[question];
    const notes = isObject(annotation) && typeof annotation.notes === 'string' ? annotation.notes : undefined;
    // Several options may be chosen.
    const chosen = [answer].flat().filter((one) => typeof one !== 'object');
    return { question, answer: chosen.join(), notes };
  });
  return { kind: 'answers', answers };
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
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

function readLines(received: string, structured: Unread | undefined, askedFirstLine: number): ToolDetail | undefined {
  const { type = 'text', file } = structured?.(readResult) ?? {};
  if (type === 'file_unchanged') return { kind: 'unchanged' };
  if (type !== 'text' || received === '') return undefined;
  return {
    kind: 'lines',
    content: file?.content ?? withoutLineNumbers(received),
    firstLine: file?.startLine ?? askedFirstLine,
    totalLines: file?.totalLines,
  };
}

function withoutLineNumbers(received: string): string {
  const reminder = received.lastIndexOf('\n<system-reminder>');
  return (reminder === -1 ? received : received.slice(0, reminder)).replace(/^ *\d+[→\t]/gm, '');
}

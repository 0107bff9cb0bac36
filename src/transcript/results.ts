import * as z from 'zod/mini';
import type { ToolResult } from './events';
import { count, flag, lenient, text, textOf, type Block, type UserRecord } from './records';
import type { ToolAction, ToolCall, ToolDetail } from './tools';

const REFUSAL = /^(The user doesn['’]t want to (proceed|take this action)|\[Request interrupted by user)/;
const REASON_MARK = /the user said:\s|reason for the rejection:\s/;
const NOT_THE_USERS_WORDS = /^The user wants to clarify|^The user has indicated/;
const APPENDED_NOTE = /\n\n(Note: The user's next message|<system-reminder>)/;
/** How the tools' own errors begin. An editor's permission dialog reports a refusal as the bare reason instead. */
const TOOL_ERROR =
  /^(<|\[|E[A-Z]{3,}\b|\w{0,40}Error\b|File |String |Found \d|No changes|Cannot |Claude requested|Permission |PreToolUse|Hook |Blocked|Tool |User |Original |Path |Failed )/;

/** A failed command has an exit code, or at least a `program: message`; a typed reason is one line of prose. */
const COMMAND_ERROR = /^(Exit code|Command |This command|Sibling |Interrupted)|: |\n/;

const readResult = z.object({
  type: text,
  file: lenient(z.object({ content: text, startLine: count, totalLines: count })),
});
const askResult = z.object({
  answers: z.record(z.string(), z.coerce.string()),
  annotations: lenient(z.record(z.string(), z.object({ notes: text }))),
});
const planResult = z.object({ plan: z.string() });
const createTaskResult = z.object({ task: z.object({ id: z.coerce.string() }) });
const updateTaskResult = z.object({ success: flag });

export function readToolResult(call: ToolCall, block: Block, record: UserRecord): ToolResult {
  const received = textOf(block.content);
  const result = { kind: 'toolResult', call, text: received, reason: undefined, detail: undefined } as const;
  const { action } = call;

  if (!block.is_error) {
    const didFail =
      action.kind === 'updateTask' && updateTaskResult.safeParse(record.toolUseResult).data?.success === false;
    return {
      ...result,
      outcome: didFail ? 'failed' : 'ok',
      detail: readDetail(action, received, record.toolUseResult),
    };
  }
  if (record.toolCallEnded === 'stopped_during_run') return { ...result, outcome: 'stopped' };
  if (REFUSAL.test(received) || record.toolDenialKind === 'user-rejected') {
    const detail = action.kind === 'ask' ? partialAnswers(received) : undefined;
    return { ...result, outcome: 'refused', reason: reasonIn(received), detail };
  }
  return isBareReason(action, received)
    ? { ...result, outcome: 'refused', reason: received }
    : { ...result, outcome: 'failed' };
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

function readDetail(action: ToolAction, received: string, structured: unknown): ToolDetail | undefined {
  switch (action.kind) {
    case 'read':
      return readLines(received, structured, action.firstLine);
    case 'ask': {
      const { data } = askResult.safeParse(structured);
      const pairs = data ? Object.entries(data.answers) : quotedAnswers(received);
      const answers = pairs.map(([question, answer]) => ({
        question,
        answer,
        notes: data?.annotations?.[question]?.notes,
      }));
      return { kind: 'answers', answers };
    }
    case 'plan': {
      const plan = planResult.safeParse(structured).data?.plan ?? action.plan;
      return plan ? { kind: 'plan', plan } : undefined;
    }
    case 'createTask': {
      const taskId = createTaskResult.safeParse(structured).data?.task.id ?? /^Task #(\d+)/.exec(received)?.[1];
      return taskId ? { kind: 'task', taskId } : undefined;
    }
    default:
      return undefined;
  }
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

function readLines(received: string, structured: unknown, askedFirstLine: number): ToolDetail | undefined {
  const { type = 'text', file } = readResult.safeParse(structured).data ?? {};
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

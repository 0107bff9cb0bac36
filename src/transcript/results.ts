import { maskedAnswer, maskedOutput } from '../secrets/in-answers';
import { isObject } from '../text/json';
import type { ToolResult } from './events';
import { plainText, type TranscriptRecord } from './records';
import { count, fieldsOf, identifier, text, type Fields } from './shapes';
import type { FileLines, ToolAction, ToolCall, ToolDetail } from './tools';

const REFUSAL =
  /^(The user doesn['’]t want to (proceed|take this action)|\[Request interrupted by user|Permission for this tool use was denied\..{0,200} The user (said|declined))/;
const REASON_MARK = /the user said:\s|reason for the rejection:\s/i;
const NOT_THE_USERS_WORDS = /^The user wants to clarify|^The user has indicated/;
const APPENDED_NOTE = /\n\n(Note: The user's next message|<system-reminder>)/;
const HOOK_DENIAL = /^(?:<tool_use_error>)?(?:PreToolUse:|Hook |\w{1,20} operation blocked by hook|Blocked by hook)/;
const DENIAL = /^(?:Permission (?:to use|for this)|Claude requested permissions|This command requires approval)/;
/** A command that ran has an exit code, or at least a `program: message`. A bare denial is one line of prose. */
const COMMAND_ERROR = /^(Exit code|Command |Interrupted)|: |\n/;
const BACKGROUND_ID = /^Command [^\n]{0,100}?background[^\n]{0,30}?ID: (\w{1,64})/;
const AGENT_ID = /^Async agent launched[^]{0,400}?agentId: (\w{1,64})/;
const TASK_ENDED = /<status>(?:completed|failed|killed|stopped)<\/status>|Successfully (?:stopped|killed)/;
const NO_SUCH_TASK = /No (?:task|shell) found|is not running/;

/** Far more than Claude Code reads at once. Past it, the lines keep their numbers, which take much memory to remove. */
const MOST_READ_CHARS = 2 * 1024 * 1024;

export function readToolResult(call: ToolCall, block: Fields, record: TranscriptRecord): ToolResult {
  const { action } = call;
  const received = plainText(block.content);
  const output = action.kind === 'shell' ? maskedOutput(action.command, received) : received;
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
  const failure = result('failed', NO_SUCH_TASK.test(output.slice(0, 300)) ? endOf(action) : undefined);
  return { ...failure, notRun: whyNotRun(action, output, record.fields) };
}

function whyNotRun(action: ToolAction, error: string, record: Fields): ToolResult['notRun'] {
  if (HOOK_DENIAL.test(error) || fieldsOf(record.permissionDecision).source === 'hook') return 'hook';
  if (DENIAL.test(error) || /^(permission|automode)-/.test(text(record.toolDenialKind) ?? '')) return 'denied';
  if (error.startsWith('<tool_use_error>') || record.toolDenialKind !== undefined) return 'dropped';
  // Older versions write a hook's reason and one typed into an editor's dialog alike, so the speaker is not known.
  const isBareReason = action.kind === 'shell' && !COMMAND_ERROR.test(error) && error.split(' ', 4).length === 4;
  return isBareReason ? 'denied' : undefined;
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
    case 'write':
      return structured.type === 'create' || received.startsWith('File created') ? { kind: 'created' } : undefined;
    case 'shell':
      return startOf(text(structured.backgroundTaskId) ?? BACKGROUND_ID.exec(received)?.[1]);
    case 'agent': {
      const launched = AGENT_ID.exec(received)?.[1];
      const id = text(structured.agentId) ?? launched;
      if (structured.isAsync === true || launched !== undefined) return startOf(id);
      return id === undefined ? undefined : { kind: 'ended', id };
    }
    case 'other': {
      const start = received.slice(0, 600);
      if (structured.status === 'async_launched') return startOf(text(structured.taskId), text(structured.summary));
      return TASK_ENDED.test(start) ? endOf(action, /<exit_code>(\d{1,10})</.exec(start)?.[1]) : undefined;
    }
    default:
      return undefined;
  }
}

function startOf(id: string | undefined, title?: string): ToolDetail | undefined {
  return id === undefined ? undefined : { kind: 'started', id, title };
}

function endOf(action: ToolAction, exitCode?: string): ToolDetail | undefined {
  const id = action.kind === 'other' ? action.taskId : undefined;
  return id === undefined ? undefined : { kind: 'ended', id, exitCode: exitCode ? Number(exitCode) : undefined };
}

function readAnswers(received: string, { answers: given, annotations }: Fields): ToolDetail {
  const answers = (isObject(given) ? Object.entries(given) : quotedAnswers(received)).map(([question, answer]) => {
    const notes = text(fieldsOf(fieldsOf(annotations)[question]).notes);
    // Several options may be chosen.
    const chosen = [answer].flat().filter((one) => typeof one !== 'object');
    return { question, answer: maskedAnswer(question, chosen.join()), notes };
  });
  return { kind: 'answers', answers };
}

/** A person who stops to talk a question over may have answered the others. */
function partialAnswers(refusal: string): ToolDetail {
  const pairs = [...refusal.matchAll(/^- "(.+)"\n +Answer: (.+)/gm)];
  return {
    kind: 'answers',
    answers: pairs.map(([, question = '', answer = '']) => ({
      question,
      answer: maskedAnswer(question, answer),
      notes: undefined,
    })),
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

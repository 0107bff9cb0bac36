import { normalPath } from '../text/paths';
import { anything, list, mapped, object, text, type Shape, type Unread } from './json/shapes';

export interface Question {
  question: string;
  header: string | undefined;
  options: { label: string; description: string | undefined }[];
}

/** What a call does, whatever its tool is named in this version. Paths are spelled as `normalPath` does. */
export type ToolAction =
  | { kind: 'read'; path: string; isRanged: boolean; firstLine: number }
  | { kind: 'edit'; path: string; changes: { before: string; after: string }[] }
  | { kind: 'write'; path: string; content: string }
  | { kind: 'shell'; command: string; description: string | undefined }
  | { kind: 'ask'; questions: Question[] }
  | { kind: 'plan'; plan: string | undefined }
  | { kind: 'todos'; todos: { content: string; status: string }[] }
  | { kind: 'createTask'; subject: string }
  | { kind: 'updateTask'; taskId: string; status: string | undefined; subject: string | undefined }
  | { kind: 'agent'; description: string | undefined }
  | { kind: 'other'; target: string | undefined };

export interface ToolCall {
  id: string;
  name: string;
  action: ToolAction;
}

/** What a successful result holds besides its text. */
export type ToolDetail =
  | { kind: 'lines'; content: string; firstLine: number; totalLines: number | undefined }
  | { kind: 'unchanged' }
  | { kind: 'answers'; answers: { question: string; answer: string; notes: string | undefined }[] }
  | { kind: 'plan'; plan: string }
  | { kind: 'task'; taskId: string };

const path = mapped(text, normalPath);
export const identifier = mapped(anything, (id) =>
  typeof id === 'string' || typeof id === 'number' ? String(id) : undefined,
);
/** Models write a range's numbers as strings too. */
const bound = mapped(identifier, (value) => (Number.isFinite(Number(value)) ? Number(value) : undefined));
const change = mapped(object({ old_string: text, new_string: text }, 'old_string', 'new_string'), (edit) => ({
  before: edit.old_string,
  after: edit.new_string,
}));
const option = mapped(object({ label: text, description: text }, 'label'), ({ label, description }) => ({
  label,
  description,
}));
const question = mapped(object({ question: text, header: text, options: list(option) }, 'question'), (asked) => ({
  question: asked.question,
  header: asked.header,
  options: asked.options ?? [],
}));
const todo = object({ content: text, status: text }, 'content', 'status');

const action: <Input>(input: Shape<Input>, toAction: (input: Input) => ToolAction) => Shape<ToolAction> = mapped;

const shell = action(object({ command: text, description: text }, 'command'), ({ command, description }) => ({
  kind: 'shell',
  command,
  description,
}));
const agent = action(object({ description: text }), ({ description }) => ({ kind: 'agent', description }));
const other = action(object({ url: text, query: text, pattern: text, skill: text }), (input) => ({
  kind: 'other',
  target: input.url ?? input.query ?? input.pattern ?? input.skill,
}));

const ACTIONS = new Map(
  Object.entries({
    Bash: shell,
    PowerShell: shell,
    Task: agent,
    Agent: agent,
    Read: action(object({ file_path: path, offset: bound, limit: bound }, 'file_path'), (input) => ({
      kind: 'read',
      path: input.file_path,
      isRanged: input.offset !== undefined || input.limit !== undefined,
      firstLine: input.offset ?? 1,
    })),
    Edit: action(object({ file_path: path, old_string: text, new_string: text }, 'file_path'), (input) => ({
      kind: 'edit',
      path: input.file_path,
      changes: [{ before: input.old_string ?? '', after: input.new_string ?? '' }],
    })),
    MultiEdit: action(object({ file_path: path, edits: list(change) }, 'file_path', 'edits'), (input) => ({
      kind: 'edit',
      path: input.file_path,
      changes: input.edits,
    })),
    NotebookEdit: action(object({ notebook_path: path }, 'notebook_path'), (input) => ({
      kind: 'edit',
      path: input.notebook_path,
      changes: [],
    })),
    Write: action(object({ file_path: path, content: text }, 'file_path'), (input) => ({
      kind: 'write',
      path: input.file_path,
      content: input.content ?? '',
    })),
    AskUserQuestion: action(object({ questions: list(question) }, 'questions'), ({ questions }) => ({
      kind: 'ask',
      questions,
    })),
    ExitPlanMode: action(object({ plan: text }), ({ plan }) => ({ kind: 'plan', plan })),
    TodoWrite: action(object({ todos: list(todo) }, 'todos'), ({ todos }) => ({ kind: 'todos', todos })),
    TaskCreate: action(object({ subject: text }, 'subject'), ({ subject }) => ({ kind: 'createTask', subject })),
    TaskUpdate: action(object({ taskId: identifier, status: text, subject: text }, 'taskId'), (input) => ({
      kind: 'updateTask',
      taskId: input.taskId,
      status: input.status,
      subject: input.subject,
    })),
  }),
);

export function readAction(name: string, input: Unread | undefined): ToolAction {
  return input?.(ACTIONS.get(name) ?? other) ?? input?.(other) ?? { kind: 'other', target: undefined };
}

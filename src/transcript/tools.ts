import { normalPath } from '../text/paths';
import { fieldsOf, identifier, list, text, type Fields } from './shapes';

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
  /** `taskId` names the work in the background that the call reads or stops. */
  | { kind: 'other'; target: string | undefined; taskId?: string };

export function changesFile(action: ToolAction): action is Extract<ToolAction, { kind: 'edit' | 'write' }> {
  return action.kind === 'edit' || action.kind === 'write';
}

export interface ToolCall {
  id: string;
  name: string;
  action: ToolAction;
}

export interface FileLines {
  content: string;
  firstLine: number;
  totalLines: number | undefined;
}

/** What a result holds besides its text. */
export type ToolDetail =
  /** `unchanged`: Claude Code answered that the model has these lines already. An image has none. */
  | { kind: 'file'; lines: FileLines | 'unchanged' | undefined }
  | { kind: 'answers'; answers: { question: string; answer: string; notes: string | undefined }[] }
  | { kind: 'plan'; plan: string }
  | { kind: 'task'; taskId: string }
  /** The file that was written is new. */
  | { kind: 'created' }
  /** A command, an agent or a workflow goes on in the background. */
  | { kind: 'started'; id: string; title: string | undefined }
  /** An agent, or work in the background, is over. */
  | { kind: 'ended'; id: string; exitCode?: number };

/** Gives no action for an input that lacks what its tool needs. */
type ReadInput = (input: Fields) => ToolAction | undefined;

const shell: ReadInput = ({ command, description }) =>
  typeof command === 'string' ? { kind: 'shell', command, description: text(description) } : undefined;
const agent: ReadInput = ({ description }) => ({ kind: 'agent', description: text(description) });

const ACTIONS = new Map(
  Object.entries<ReadInput>({
    Bash: shell,
    PowerShell: shell,
    Task: agent,
    Agent: agent,
    Read: onFile('file_path', (path, { offset, limit }) => ({
      kind: 'read',
      path,
      isRanged: (bound(offset) ?? bound(limit)) !== undefined,
      firstLine: bound(offset) ?? 1,
    })),
    Edit: onFile('file_path', (path, input) => ({ kind: 'edit', path, changes: [changeOf(input)] })),
    MultiEdit: onFile('file_path', (path, { edits }) => ({ kind: 'edit', path, changes: list(edits, changeOf) ?? [] })),
    NotebookEdit: onFile('notebook_path', (path) => ({ kind: 'edit', path, changes: [] })),
    Write: onFile('file_path', (path, { content }) => ({ kind: 'write', path, content: text(content) ?? '' })),
    AskUserQuestion: (input) => {
      const questions = list(input.questions, questionOf);
      return questions && { kind: 'ask', questions };
    },
    ExitPlanMode: ({ plan }) => ({ kind: 'plan', plan: text(plan) }),
    TodoWrite: (input) => {
      const todos = list(input.todos, todoOf);
      return todos && { kind: 'todos', todos };
    },
    TaskCreate: ({ subject }) => (typeof subject === 'string' ? { kind: 'createTask', subject } : undefined),
    TaskUpdate: ({ taskId: id, status, subject }) => {
      const taskId = identifier(id);
      return taskId ? { kind: 'updateTask', taskId, status: text(status), subject: text(subject) } : undefined;
    },
  }),
);

export function readAction(name: string, input: Fields): ToolAction {
  return (
    ACTIONS.get(name)?.(input) ?? {
      kind: 'other',
      target: text(input.url) ?? text(input.query) ?? text(input.pattern) ?? text(input.skill),
      taskId: text(input.task_id) ?? text(input.shell_id) ?? text(input.bash_id) ?? text(input.agentId),
    }
  );
}

function onFile(key: string, read: (path: string, input: Fields) => ToolAction): ReadInput {
  return (input) => {
    const path = text(input[key]);
    return path === undefined ? undefined : read(normalPath(path), input);
  };
}

function bound(value: unknown): number | undefined {
  const number = Number(identifier(value));
  return Number.isFinite(number) ? number : undefined;
}

function changeOf(edit: unknown): { before: string; after: string } {
  const { old_string, new_string } = fieldsOf(edit);
  return { before: text(old_string) ?? '', after: text(new_string) ?? '' };
}

function questionOf(asked: unknown): Question | undefined {
  const { question, header, options } = fieldsOf(asked);
  if (typeof question !== 'string') return undefined;
  return { question, header: text(header), options: list(options, optionOf) ?? [] };
}

function optionOf(option: unknown): Question['options'][number] | undefined {
  const { label, description } = fieldsOf(option);
  return typeof label === 'string' ? { label, description: text(description) } : undefined;
}

function todoOf(todo: unknown): { content: string; status: string } | undefined {
  const { content, status } = fieldsOf(todo);
  return typeof content === 'string' && typeof status === 'string' ? { content, status } : undefined;
}

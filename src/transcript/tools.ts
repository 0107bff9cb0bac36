import * as z from 'zod/mini';
import { normalPath } from '../text/paths';
import { lenient, text } from './records';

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

const path = z.pipe(z.string(), z.transform(normalPath));
/** Models write a range's numbers as strings too. */
const bound = lenient(z.union([z.number(), z.pipe(z.string(), z.coerce.number())]));
const change = z.object({ old_string: z.string(), new_string: z.string() });
const toChange = (edit: z.infer<typeof change>): { before: string; after: string } => ({
  before: edit.old_string,
  after: edit.new_string,
});

type ReadAction = (input: unknown) => ToolAction | undefined;

function action<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
  toAction: (input: z.infer<z.ZodMiniObject<Shape>>) => ToolAction,
): ReadAction {
  const schema = z.object(shape) as unknown as z.ZodMiniObject<Shape>;
  return (input) => {
    const { data } = schema.safeParse(input);
    return data && toAction(data);
  };
}

const shell = action({ command: z.string(), description: text }, ({ command, description }) => ({
  kind: 'shell',
  command,
  description,
}));
const agent = action({ description: text }, ({ description }) => ({ kind: 'agent', description }));
const other = action({ url: text, query: text, pattern: text, skill: text }, (input) => ({
  kind: 'other',
  target: input.url ?? input.query ?? input.pattern ?? input.skill,
}));
const question = z.object({
  question: z.string(),
  header: text,
  options: lenient(z.array(z.object({ label: z.string(), description: text }))),
});

const ACTIONS = new Map<string, ReadAction>(
  Object.entries({
    Bash: shell,
    PowerShell: shell,
    Task: agent,
    Agent: agent,
    Read: action({ file_path: path, offset: bound, limit: bound }, ({ file_path, offset, limit }) => ({
      kind: 'read',
      path: file_path,
      isRanged: offset !== undefined || limit !== undefined,
      firstLine: offset ?? 1,
    })),
    Edit: action({ file_path: path, old_string: text, new_string: text }, (input) => ({
      kind: 'edit',
      path: input.file_path,
      changes: [{ before: input.old_string ?? '', after: input.new_string ?? '' }],
    })),
    MultiEdit: action({ file_path: path, edits: z.array(change) }, (input) => ({
      kind: 'edit',
      path: input.file_path,
      changes: input.edits.map(toChange),
    })),
    NotebookEdit: action({ notebook_path: path }, (input) => ({
      kind: 'edit',
      path: input.notebook_path,
      changes: [],
    })),
    Write: action({ file_path: path, content: text }, (input) => ({
      kind: 'write',
      path: input.file_path,
      content: input.content ?? '',
    })),
    AskUserQuestion: action({ questions: z.array(question) }, ({ questions }) => ({
      kind: 'ask',
      questions: questions.map((asked) => ({
        question: asked.question,
        header: asked.header,
        options: (asked.options ?? []).map(({ label, description }) => ({ label, description })),
      })),
    })),
    ExitPlanMode: action({ plan: text }, ({ plan }) => ({ kind: 'plan', plan })),
    TodoWrite: action({ todos: z.array(z.object({ content: z.string(), status: z.string() })) }, ({ todos }) => ({
      kind: 'todos',
      todos,
    })),
    TaskCreate: action({ subject: z.string() }, ({ subject }) => ({ kind: 'createTask', subject })),
    TaskUpdate: action({ taskId: z.coerce.string(), status: text, subject: text }, ({ taskId, status, subject }) => ({
      kind: 'updateTask',
      taskId,
      status,
      subject,
    })),
  }),
);

export function readAction(name: string, input: unknown): ToolAction {
  return ACTIONS.get(name)?.(input) ?? other(input) ?? { kind: 'other', target: undefined };
}

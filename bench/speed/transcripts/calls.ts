import type { Random } from './random';
import type { Task } from './task';

export interface Call {
  name: string;
  input: object;
  /** What the model receives. */
  content: string | object[];
  /** The copy that Claude Code keeps for itself. */
  toolUseResult: unknown;
  isError?: boolean;
}

type MakeCall = (task: Task, random: Random, cwd: string) => Call;

const numbered = (text: string, first: number) =>
  text
    .split('\n')
    .map((line, index) => `${String(first + index).padStart(6)}→${line}`)
    .join('\n');

const bash: MakeCall = (task, random) => {
  const { name } = task.file();
  const isError = random.chance(0.1);
  const [command, stdout] = random.pick<() => string[]>([
    () => [`npx mocha tests/${name} 2>&1 | tail -200`, task.testLog(random.size(500), isError)],
    () => [`git diff --stat && git diff lib/${name}`, task.code(random.size(800))],
    () => [`grep -rn "${task.identifier()}" lib tests | head -50`, task.matches(random.size(400))],
    () => [`node -e '${task.code(random.size(150))}'`, task.sentence()],
    () => [`git add -A && git commit -m "${task.sentence()}"`, `[main ${random.hex(7)}] ${task.sentence()}`],
  ])();
  const content = isError ? `Exit code 1\n${stdout}` : stdout;
  const toolUseResult = isError ? `Error: ${content}` : { stdout, stderr: '', interrupted: false, isImage: false };
  return { name: 'Bash', input: { command, description: task.sentence() }, content, toolUseResult, isError };
};

const read: MakeCall = (task, random, cwd) => {
  const { name, content: whole } = task.file();
  const lines = whole.split('\n');
  const range = random.chance(0.8) ? { offset: 1 + random.below(lines.length / 2), limit: random.size(40) } : undefined;
  const startLine = range?.offset ?? 1;
  const shown = lines.slice(startLine - 1, range && startLine - 1 + range.limit);
  const [filePath, content] = [`${cwd}/lib/${name}`, shown.join('\n')];
  const file = { filePath, content, numLines: shown.length, startLine, totalLines: lines.length };
  const input = { file_path: filePath, ...range };
  return { name: 'Read', input, content: numbered(content, startLine), toolUseResult: { type: 'text', file } };
};

const edit: MakeCall = (task, random, cwd) => {
  const file = task.file();
  const [filePath, oldString] = [`${cwd}/lib/${file.name}`, task.code(random.size(180), file)];
  const newString = `// ${task.sentence()}\n${task.code(random.size(250))}`;
  const lines = [
    ...oldString.split('\n').map((line) => `-${line}`),
    ...newString.split('\n').map((line) => `+${line}`),
  ];
  const structuredPatch = [{ oldStart: 40, oldLines: 9, newStart: 40, newLines: 12, lines }];
  return {
    name: 'Edit',
    input: { replace_all: false, file_path: filePath, old_string: oldString, new_string: newString },
    content: `The file ${filePath} has been updated successfully.`,
    toolUseResult: { filePath, oldString, newString, originalFile: file.content, structuredPatch, userModified: false },
  };
};

const write: MakeCall = (task, random, cwd) => {
  const [filePath, content] = [`${cwd}/tests/${task.identifier()}.js`, task.code(random.size(4000))];
  return {
    name: 'Write',
    input: { file_path: filePath, content },
    content: `File created successfully at: ${filePath}`,
    toolUseResult: { type: 'create', filePath, content, structuredPatch: [], originalFile: null },
  };
};

const grep: MakeCall = (task, random) => {
  const content = task.matches(random.size(1000));
  const input = { pattern: task.identifier(), output_mode: 'content' };
  return { name: 'Grep', input, content, toolUseResult: { mode: 'content', filenames: [], content } };
};

const todoWrite: MakeCall = (task, random) => {
  const todo = () => ({ content: task.sentence(), status: random.pick(['pending', 'in_progress', 'completed']) });
  const todos = Array.from({ length: 6 }, todo);
  const toolUseResult = { oldTodos: todos, newTodos: todos };
  return { name: 'TodoWrite', input: { todos }, content: 'Todos have been modified successfully.', toolUseResult };
};

const ask: MakeCall = (task) => {
  const options = Array.from({ length: 3 }, () => ({ label: task.identifier(), description: task.sentence() }));
  const [question, answer] = [`Which should ${task.file().name} call?`, options[0].label];
  const questions = [{ question, header: 'Approach', options }];
  const toolUseResult = { questions, answers: { [question]: answer } };
  return { name: 'AskUserQuestion', input: { questions }, content: `"${question}"="${answer}"`, toolUseResult };
};

const plan: MakeCall = (task, random) => {
  const input = { plan: `# ${task.sentence()}\n${task.report(random.size(4500))}` };
  return { name: 'ExitPlanMode', input, content: `User has approved your plan.\n${input.plan}`, toolUseResult: input };
};

const agent: MakeCall = (task, random) => {
  const input = { description: task.sentence(), prompt: task.report(random.size(800)), subagent_type: 'Explore' };
  const content = [{ type: 'text', text: task.report(random.size(5000)) }];
  return { name: 'Task', input, content, toolUseResult: { status: 'completed', prompt: input.prompt, content } };
};

const refused: MakeCall = (task, random, cwd) => {
  const content = `The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n${task.request()}`;
  return { ...edit(task, random, cwd), content, toolUseResult: `Error: ${content}`, isError: true };
};

/** Each weight is that tool's number of calls in 33 public sessions. */
export const CALLS = [
  { weight: 1142, make: bash },
  { weight: 625, make: edit },
  { weight: 609, make: read },
  { weight: 219, make: grep },
  { weight: 139, make: write },
  { weight: 102, make: todoWrite },
  { weight: 62, make: ask },
  { weight: 39, make: agent },
  { weight: 39, make: refused },
  { weight: 19, make: plan },
];

/** A call whose result makes a line of nearly `bytes`: a screenshot, or an edit of a huge file. */
export function hugeCall(task: Task, random: Random, cwd: string, bytes: number): Call {
  if (random.chance(0.5)) {
    const data = random.base64(bytes / 2 - 1024);
    const content = [{ type: 'image', source: { type: 'base64', media_type: 'image/png', data } }];
    const toolUseResult = { type: 'image', file: { base64: data } };
    return { name: 'Read', input: { file_path: `${cwd}/screen.png` }, content, toolUseResult };
  }
  const call = edit(task, random, cwd);
  const { content } = task.file();
  const originalFile = content.repeat((bytes - 16_384) / Buffer.byteLength(JSON.stringify(content)));
  return { ...call, toolUseResult: { ...(call.toolUseResult as object), originalFile } };
}

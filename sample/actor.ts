import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { Sandbox } from '../test/rig/sandbox';
import type { Recorder, ToolOutcome } from './recorder';

const REFUSAL = "The user doesn't want to proceed with this tool use. The tool use was rejected.";

export type Actor = ReturnType<typeof createActor>;

/** Plays Claude's part. Files are really read and changed and commands really run, so the results are true. */
export function createActor(sandbox: Sandbox, recorder: Recorder) {
  let remark: string | undefined;

  function call(name: string, input: object, perform: () => ToolOutcome) {
    recorder.tool(name, input, perform, remark);
    remark = undefined;
  }

  return {
    /** Words that go with the next call. */
    say(text: string) {
      remark = text;
    },
    read(path: string) {
      const filePath = join(sandbox.project, path);
      call('Read', { file_path: filePath }, () => {
        const content = sandbox.read(path);
        const lines = content.split('\n');
        const file = { filePath, content, numLines: lines.length, startLine: 1, totalLines: lines.length };
        const numbered = lines.map((line, index) => `${index + 1}\t${line}`);
        return { content: numbered.join('\n'), toolUseResult: { type: 'text', file } };
      });
    },
    write(path: string, content: string) {
      call('Write', { file_path: join(sandbox.project, path), content }, () => {
        const filePath = sandbox.write(path, content);
        const toolUseResult = { type: 'create', filePath, content, structuredPatch: [], originalFile: null };
        return { content: `File created successfully at: ${filePath}`, toolUseResult };
      });
    },
    edit(path: string, oldString: string, newString: string) {
      const filePath = join(sandbox.project, path);
      call('Edit', { file_path: filePath, old_string: oldString, new_string: newString }, () => {
        const originalFile = sandbox.read(path);
        if (!originalFile.includes(oldString)) throw new Error(`The sample's ${path} does not hold "${oldString}".`);
        sandbox.write(
          path,
          originalFile.replace(oldString, () => newString),
        );
        const toolUseResult = { filePath, oldString, newString, originalFile, userModified: false, replaceAll: false };
        return { content: `The file ${filePath} has been updated successfully.`, toolUseResult };
      });
    },
    bash(command: string, description: string) {
      call('Bash', { command, description }, () => {
        const ran = spawnSync('sh', ['-c', command], { cwd: sandbox.project, env: sandbox.env, encoding: 'utf8' });
        const [stdout, stderr] = [ran.stdout.trimEnd(), ran.stderr.trimEnd()];
        const content = `${stdout}\n${stderr}`.trim();
        if (ran.status === 0) return { content, toolUseResult: { stdout, stderr, interrupted: false, isImage: false } };
        const failure = `Exit code ${ran.status}\n${content}`;
        return { content: failure, toolUseResult: `Error: ${failure}`, failed: true };
      });
    },
    /** A command that the user turns down, so it never runs. */
    refused(command: string, description: string, reason: string) {
      const content = `${REFUSAL} To tell you how to proceed, the user said:\n${reason}`;
      const outcome = { content, toolUseResult: `Error: ${content}`, failed: true, toolDenialKind: 'user-rejected' };
      call('Bash', { command, description }, () => outcome);
    },
    /** A question, to which the user picks the first option. */
    ask(header: string, question: string, options: { label: string; description: string }[]) {
      const questions = [{ header, question, options, multiSelect: false }];
      call('AskUserQuestion', { questions }, () => ({
        content: `User has answered your questions: "${question}"="${options[0].label}".`,
        toolUseResult: { questions, answers: { [question]: options[0].label } },
      }));
    },
  };
}

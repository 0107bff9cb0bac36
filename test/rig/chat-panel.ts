import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { startChat } from './claude-code';
import { pinnedClaude, type Sandbox } from './sandbox';

const COMMANDS = ['claude-vscode.focus', 'claude-vscode.primaryEditor.open'];
const FORGET = 'Stand-in: Remove the commands';

/** Installs an extension under the name of Anthropic's, which carries Claude Code and records the commands it gets. */
export function installPanelStandIn(sandbox: Sandbox) {
  const folder = join(sandbox.root, 'extensions', 'anthropic.claude-code-0.0.1');
  const log = join(sandbox.root, 'panel-commands.jsonl');
  const manifest = {
    name: 'claude-code',
    publisher: 'anthropic',
    version: '0.0.1',
    engines: { vscode: '^1.94.0' },
    main: 'main.js',
    activationEvents: ['*'],
    contributes: {
      commands: [{ command: 'standIn.forget', title: FORGET }],
      configuration: { properties: { 'claudeCode.environmentVariables': { type: 'array' } } },
    },
  };
  sandbox.write(join(folder, 'package.json'), JSON.stringify(manifest));
  sandbox.write(
    join(folder, 'main.js'),
    `const { commands, window } = require('vscode');
    exports.activate = () => {
      const record = (call) => require('fs').appendFileSync(${JSON.stringify(log)}, JSON.stringify(call) + '\\n');
      const all = ${JSON.stringify(COMMANDS)}.map((name) => commands.registerCommand(name, (...args) => record([name, ...args])));
      commands.registerCommand('standIn.forget', () => {
        all.forEach((one) => one.dispose());
        window.showInformationMessage('The commands are gone.');
      });
    };`,
  );
  mkdirSync(join(folder, 'resources', 'native-binary'), { recursive: true });
  symlinkSync(pinnedClaude, join(folder, 'resources', 'native-binary', 'claude'));

  return {
    /** The title of the command that takes the others away. */
    forgetCommands: FORGET,
    /** Each as its name and arguments. */
    calls: (): unknown[][] =>
      (existsSync(log) ? sandbox.read(log).trim().split('\n') : []).map((row) => JSON.parse(row)),
    /** Claude Code as the panel runs it. */
    startChat: () => startChat({ ...sandbox, env: { ...sandbox.env, CLAUDE_CODE_ENTRYPOINT: 'claude-vscode' } }),
  };
}

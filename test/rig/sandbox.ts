import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { removeFolder } from '../support/folder';

/** The binary in the platform's package, which is there even when npm ran no install script. */
export const pinnedClaude = resolve(
  __dirname,
  `../../node_modules/@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`,
);

const DUMMY_KEY = 'not-a-real-key-only-the-mock-sees-it';

export interface SandboxOptions {
  /** The mock that Claude Code talks to. Without one it has no key. */
  api?: { url: string };
  projectName?: string;
  /** Claude Code's user settings. */
  claudeSettings?: object;
  env?: Record<string, string>;
  /** A new folder to use, and to leave in place when this process ends. */
  keepIn?: string;
}

export type Sandbox = ReturnType<typeof createSandbox>;

/** A temporary home, Claude Code folder and empty project, with an environment that inherits nothing. */
export function createSandbox({ api, projectName = 'project', claudeSettings = {}, env, keepIn }: SandboxOptions = {}) {
  const root = keepIn ?? fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'cg-')));
  const home = join(root, 'home');
  const configDir = join(home, '.claude');
  const project = join(root, projectName);
  const [bin, temp] = [join(root, 'bin'), join(root, 'tmp')];
  for (const folder of [configDir, project, bin, temp]) fs.mkdirSync(folder, { recursive: true });

  // First on PATH, so that a bare `claude` can never be the machine's own.
  const searchPath = env?.PATH ?? `${bin}:/usr/bin:/bin`;
  if (process.platform !== 'win32') {
    fs.symlinkSync(pinnedClaude, join(bin, 'claude'));
    fs.symlinkSync(process.execPath, join(bin, 'node'));
  }

  /** Writes a file, with its folders. A relative path is in the project. Returns the full path. */
  function write(path: string, content: string) {
    const file = resolve(project, path);
    fs.mkdirSync(dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
    return file;
  }

  function list(folder: string, suffix: string, recursive: boolean) {
    const path = join(configDir, folder);
    const names = fs.existsSync(path) ? fs.readdirSync(path, { recursive, encoding: 'utf8' }) : [];
    return names.filter((name) => name.endsWith(suffix)).map((name) => join(path, name));
  }

  write(join(configDir, 'settings.json'), JSON.stringify(claudeSettings, null, 2));
  const firstRunAnswers = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [DUMMY_KEY.slice(-20)], rejected: [] },
    projects: { [project]: { hasTrustDialogAccepted: true } },
  };
  write(join(configDir, '.claude.json'), JSON.stringify(firstRunAnswers));
  // The system's profile would put its own PATH back.
  for (const name of ['.bashrc', '.bash_profile']) write(join(home, name), `PATH='${searchPath}'\nPS1='\\W $ '\n`);
  write(
    join(home, '.gitconfig'),
    '[user]\nname = Sandbox\nemail = sandbox@example.com\n[init]\ndefaultBranch = main\n',
  );

  const remove = () => {
    process.off('exit', remove);
    removeFolder(root);
  };
  if (!keepIn) process.setMaxListeners(0).on('exit', remove);

  return {
    root,
    home,
    configDir,
    project,
    env: {
      PATH: searchPath,
      HOME: home,
      TMPDIR: temp,
      SHELL: '/bin/bash',
      LANG: 'C.UTF-8',
      // Keeps VS Code from adding a login shell's environment to this one.
      VSCODE_CLI: '1',
      CLAUDE_CONFIG_DIR: configDir,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      ...(api && { ANTHROPIC_BASE_URL: api.url, ANTHROPIC_API_KEY: DUMMY_KEY }),
      ...env,
    } as Record<string, string>,
    write,
    read: (path: string) => fs.readFileSync(resolve(project, path), 'utf8'),
    /** Where Claude Code would keep this session of a folder whose path has at most 200 characters. */
    transcriptPath: (sessionId: string, folder = project) =>
      join(configDir, 'projects', folder.replace(/[^A-Za-z0-9]/g, '-'), `${sessionId}.jsonl`),
    transcripts: () => list('projects', '.jsonl', true),
    /** Claude Code's own register of its running processes. */
    liveSessions: (): { pid: number; sessionId: string; status?: string }[] =>
      list('sessions', '.json', false).map((file) => JSON.parse(fs.readFileSync(file, 'utf8'))),
    remove,
  };
}

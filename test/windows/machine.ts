import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { transcriptPath } from '../../src/claude/projects';
import { put } from '../support/folder';
import { SESSION_ID, transcript } from '../support/transcript';

export const RULE = 'Never touch the vendor folder';
export const repository = resolve(__dirname, '../..');
const { SystemRoot, ComSpec, PATHEXT } = process.env;
const SYSTEM = join(SystemRoot, 'System32');

/** A user with the extension installed and one session, whose environment holds only what Windows needs. */
export function windowsMachine() {
  const home = mkdtempSync(join(tmpdir(), "O'Neil & José "));
  const [project, temp, npm] = ['My project 프로젝트', 'Temp', 'npm'].map((name) => join(home, name));
  for (const folder of [project, temp, npm]) mkdirSync(folder);
  const configFolder = join(home, '.claude');
  const extension = join(home, '.vscode', 'extensions', 'context-guard-9.0.0');
  for (const name of ['cli.js', 'uninstall.js']) cpSync(join(repository, 'dist', name), join(extension, 'dist', name));
  const env = {
    SystemRoot,
    ComSpec,
    PATHEXT,
    PATH: [npm, SYSTEM, join(SYSTEM, 'WindowsPowerShell', 'v1.0')].join(delimiter),
    USERPROFILE: home,
    TEMP: temp,
    OS: 'Windows_NT',
  };

  function run(program: string, args: string[], options = {}) {
    const { status, stdout, stderr, error } = spawnSync(program, args, {
      cwd: project,
      env,
      encoding: 'utf8',
      ...options,
    });
    if (error) throw error;
    return { code: status, stdout, stderr };
  }
  const bundle = join(extension, 'dist', 'cli.js');
  const session = transcript({ cwd: project })
    .prompt(`Build the invoice export. ${RULE}.`)
    .reply()
    .appendTo(transcriptPath(configFolder, project, SESSION_ID));

  return {
    home,
    project,
    configFolder,
    extension,
    bundle,
    env,
    session,
    settings: join(project, '.claude', 'settings.local.json'),
    run,
    cli: (args: string[], options = {}) => run(process.execPath, [bundle, ...args], options),
    read: (path: string) => readFileSync(resolve(project, path), 'utf8'),
    /** Installs a command as npm does: a batch file on PATH that hands its arguments to a script. */
    installCommand(name: string, script: string) {
      put(join(npm, `${name}.js`), script);
      return put(join(npm, `${name}.cmd`), `@echo off\r\n"${process.execPath}" "%~dp0${name}.js" %*\r\n`);
    },
  };
}

/** Wine's own powershell.exe does nothing. */
export const isWine = process.env.WINEPREFIX !== undefined;

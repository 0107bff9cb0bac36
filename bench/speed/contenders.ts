import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync, closeSync, openSync, readSync, rmSync, truncateSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PARTS } from '../../src/guard/hook-limits';
import { runOnce, type Contender } from './stopwatch';
import { MODEL, SESSION_ID } from './transcripts/records';
import type { Transcript } from './transcripts/write';

const PEERS = ['ccusage@20.0.24', 'ccstatusline@2.2.30'];
const CLI = resolve(__dirname, '../../dist/cli.js');
const LIGHT = /🟢|🟡|🔴/;
/** A little over the mean size of a turn. */
const TURN_BYTES = 160_000;

function node(name: string, transcript: Transcript, args: string[], prints: RegExp): Contender {
  return { name, transcript, command: [process.execPath, ...args], prints };
}

/** With no `context_window`, so that every tool must take the context from the transcript. */
function sessionInput({ path, sandbox: { project } }: Transcript) {
  const workspace = { current_dir: project, project_dir: project };
  return { session_id: SESSION_ID, transcript_path: path, cwd: project, workspace };
}

const statusLineInput = (file: Transcript) => ({ ...sessionInput(file), model: { id: MODEL, display_name: 'Sonnet' } });

export const bareNode = (file: Transcript) => node('`node -e 0`', file, ['-e', '0'], /^$/);

export const parseEveryLine = (file: Transcript) =>
  node('Parsing every line', file, [join(__dirname, 'parse-every-line.mjs'), file.path], /^[1-9]\d* lines/);

export const status = (file: Transcript) => node('`status`', file, [CLI, 'status', file.path], LIGHT);

export const summary = (file: Transcript) => node('`summary`', file, [CLI, 'summary', file.path], /^## Session state/);

/** The system may have dropped a large file from memory since it was written. */
export const fromPageCache = (contender: Contender): Contender => ({
  ...contender,
  before: () => execFileSync('cat', [contender.transcript.path], { stdio: 'ignore' }),
});

export const statusLine = (file: Transcript): Contender => ({
  ...node('`status --line`', file, [CLI, 'status', '--line'], LIGHT),
  input: statusLineInput(file),
});

function hook(file: Transcript, hook_event_name: string, fields: object, prints: RegExp): Contender {
  const input = { ...sessionInput(file), hook_event_name, ...fields };
  return { ...node(`${hook_event_name} hook`, file, [CLI, 'hook'], prints), input };
}

/** Without this, a later run would find its snapshot saved or its notice given, and do less. */
function forget({ sandbox }: Transcript) {
  for (const folder of [join(sandbox.configDir, 'context-guard'), join(sandbox.project, '.aura')])
    rmSync(folder, { recursive: true, force: true });
}

export const stopHook = (file: Transcript) => hook(file, 'Stop', {}, /^$|🟡|🔴/);

/** With nothing on record of the session, as when the guard is turned on in the middle of it. */
export const firstRun = (contender: Contender): Contender => ({
  ...contender,
  name: `${contender.name}, first run`,
  prints: LIGHT,
  before: () => forget(contender.transcript),
});

/** As at every other time: it has run before, and since then the transcript has grown by one turn. */
export const laterRun = (contender: Contender): Contender => ({
  ...contender,
  name: `${contender.name}, a turn later`,
  before() {
    const { path, bytes } = contender.transcript;
    const end = Buffer.alloc(TURN_BYTES);
    const file = openSync(path, 'r');
    readSync(file, end, 0, TURN_BYTES, bytes - TURN_BYTES);
    closeSync(file);
    const turn = end.subarray(end.indexOf('\n') + 1);
    truncateSync(path, bytes - turn.length);
    runOnce(firstRun(contender));
    appendFileSync(path, turn);
  },
});

/** In the order in which Claude Code runs them. Unless it is their first time, they also ran at the compaction before. */
export function compactionHooks(file: Transcript, isFirstTime: boolean): Contender[] {
  const preCompact = hook(file, 'PreCompact', { trigger: 'auto' }, /End the summary/);
  const sessionStart = hook(file, 'SessionStart', { source: 'compact' }, /additionalContext/);
  const laterParts = Array.from({ length: PARTS - 1 }, (_, index) => ({
    ...sessionStart,
    name: `SessionStart hook, part ${index + 2}`,
    command: [...sessionStart.command, `--part=${index + 2}`],
    prints: /^$|additionalContext/,
  }));
  const before = () => {
    forget(file);
    if (isFirstTime) return;
    // It stores the history up to the file's last compaction, as the hooks of that compaction would have.
    runOnce(preCompact);
    rmSync(join(file.sandbox.project, '.aura'), { recursive: true });
  };
  return [
    { ...preCompact, name: `PreCompact hook${isFirstTime ? ', first run' : ''}`, before },
    sessionStart,
    ...laterParts,
    hook(file, 'PostCompact', { trigger: 'auto', compact_summary: 'The tests pass now. '.repeat(600) }, /^$/),
  ];
}

/** Installs the peers into `folder`, running none of their scripts. */
export function peers(file: Transcript, folder: string): Contender[] {
  execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--prefix', folder, ...PEERS]);
  const installed = (path: string) => join(folder, 'node_modules', path);
  const binary = installed(`@ccusage/ccusage-linux-${process.arch}/bin/ccusage`);
  chmodSync(binary, 0o755);
  const flags = ['statusline', '--offline', '--no-cache'];
  return [
    { name: 'ccusage, native binary', transcript: file, command: [binary, ...flags], prints: /🧠 \d/ },
    node('ccusage', file, [installed('ccusage/src/cli.js'), ...flags], /🧠 \d/),
    node('ccstatusline', file, [installed('ccstatusline/dist/ccstatusline.js')], /\dk/),
  ].map((peer) => ({ ...peer, input: statusLineInput(file) }));
}

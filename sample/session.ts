import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Sandbox } from '../test/rig/sandbox';
import { createActor } from './actor';
import { Recorder } from './recorder';
import { TITLE, TURNS, type Turn } from './turns';

export const SAMPLE_PROJECT = 'harbour-bikes';

function marchLedger() {
  const ordinary = Array.from({ length: 558 }, (_, index) => {
    const day = `2026-03-${String(1 + Math.floor(index / 18)).padStart(2, '0')}`;
    const hour = 10 + (index % 9);
    return `R-${1001 + index},city,${day}T${hour}:05,${day}T${hour}:50,400`;
  });
  const overcharged = [
    'R-2001,city,2026-03-29T01:30,2026-03-29T03:30,700',
    'R-2002,cargo,2026-03-29T00:45,2026-03-29T03:10,2150',
    'R-2003,city,2026-03-29T01:50,2026-03-29T03:20,700',
  ];
  return ['id,bike,start,end,charged', ...ordinary, ...overcharged, ''].join('\n');
}

/** Puts the sample project into a sandbox, with a session that is played one turn at a time. */
export function createSample(sandbox: Sandbox) {
  const inProject = { cwd: sandbox.project, env: sandbox.env };
  cpSync(join(__dirname, 'project'), sandbox.project, { recursive: true });
  sandbox.write('data/march.csv', marchLedger());
  execFileSync('sh', ['-c', 'git init -q && git add -A && git commit -qm "Bill rentals by the hour"'], inProject);

  const sessionId = randomUUID();
  const file = sandbox.write(sandbox.transcriptPath(sessionId), '');
  const recorder = new Recorder(file, { sessionId, cwd: sandbox.project });
  const claude = createActor(sandbox, recorder);
  const remaining = [...TURNS];

  /** Plays the next turn and returns it, or undefined after the last. */
  function playTurn() {
    const turn = remaining.shift();
    if (!turn) return undefined;
    recorder.prompt(turn.prompt);
    if (turn === TURNS[0]) recorder.title(TITLE);
    turn.work(claude);
    recorder.endTurn(turn.answer);
    return turn;
  }

  return {
    sessionId,
    file,
    playTurn,
    /** Plays on to the last turn that ends with this light. */
    playThrough(level: Turn['level']) {
      while (remaining.some((turn) => turn.level === level)) playTurn();
    },
    /** Needs the build. */
    saveSnapshot() {
      execFileSync(process.execPath, [join(__dirname, '../dist/cli.js'), 'snapshots', 'save', file], inProject);
    },
  };
}

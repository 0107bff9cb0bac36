import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { forNode } from '../../../scripts/setup/bundles.mjs';
import { createSandbox, type Sandbox } from '../../../test/rig/sandbox';
import { transcript as session } from '../../../test/support/transcript';
import type { Bench } from '../bench';
import type { Probe } from '../host/probes';
import { median, ms, nameOf, sizeName, type Row } from '../report';
import { generated } from '../transcripts/generated';
import { Random } from '../transcripts/random';

const APPENDED_LINES = 200;
const IDLE_SESSIONS = 2000;

function probe({ folder }: Bench, name: Probe, { sandbox, path }: { sandbox: Sandbox; path: string }, input?: string) {
  const outfile = join(folder, 'probes.js');
  const entryPoints = [join(__dirname, '../host/probes.ts')];
  buildSync({ ...forNode, entryPoints, outdir: folder });
  const options = { env: sandbox.env, cwd: sandbox.project, input };
  return JSON.parse(execFileSync(process.execPath, [outfile, name, path], options).toString());
}

export function update(bench: Bench): Row[] {
  const lines = [];
  const turns = generated(2);
  while (lines.length < APPENDED_LINES) lines.push(...turns.next().value.lines);
  const input = lines.slice(0, APPENDED_LINES).join('\n');

  return [true, false].map((hasCompactions) => {
    // With no compaction, the first read of a larger file would take longer than all the rest.
    const sizes = bench.sizes.filter((size) => hasCompactions || size <= bench.mainSize);
    const delays = sizes.map((size) => median(probe(bench, 'updates', bench.transcript(size, hasCompactions), input)));
    return {
      figure: `Update after one appended line${hasCompactions ? '' : ', no compaction'}`,
      measured: delays.map((delay, index) => `${ms(delay)} at ${sizeName(sizes[index])}`).join(', '),
    };
  });
}

export function longestBlock(bench: Bench): Row[] {
  const [compacted, flat] = [bench.transcript(bench.mainSize), bench.transcript(bench.mainSize, false)];
  const jobs = [
    { job: 'status', file: compacted },
    { job: 'status', file: flat },
    { job: 'summary', file: compacted },
    { job: 'audit', file: compacted },
    { job: 'timeline', file: compacted },
  ] as const;
  const rounds = Array.from({ length: Math.min(bench.runs, 3) }, () =>
    jobs.map(({ job, file }) => probe(bench, job, file)),
  );
  return jobs.map(({ job, file }, index) => {
    const longest = median(rounds.map((round) => round[index]));
    const figure = `Longest block: first ${job}, ${nameOf(file)}`;
    return { figure, measured: ms(longest) };
  });
}

/** All the sessions belong to the open folder, and one is live. */
export function idle(bench: Bench): Row[] {
  const sandbox = createSandbox();
  const { project: cwd, configDir } = sandbox;
  const random = new Random(1);
  const ids = Array.from({ length: IDLE_SESSIONS }, () => random.uuid());
  for (const sessionId of ids)
    session({ sessionId, cwd }).prompt('Fix the parser').calls(3).reply().appendTo(sandbox.transcriptPath(sessionId));
  const live = { pid: process.pid, sessionId: ids.at(-1), cwd, entrypoint: 'cli', status: 'idle' };
  sandbox.write(join(configDir, 'sessions', `${live.pid}.json`), JSON.stringify(live));

  const { opened, percent } = probe(bench, 'idle', { sandbox, path: sandbox.transcriptPath(live.sessionId) });
  return [
    {
      figure: `Idle, ${IDLE_SESSIONS.toLocaleString('en')} sessions on disk`,
      measured: `${opened} transcripts read, ${percent.toFixed(3)}% of a core`,
    },
  ];
}

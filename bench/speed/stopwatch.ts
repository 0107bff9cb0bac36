import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { markdownTable, median, ms, nameOf } from './report';
import type { Transcript } from './transcripts/write';

export interface Contender {
  name: string;
  transcript: Transcript;
  command: string[];
  input?: object;
  /** What it must print, to show that it did its job. */
  prints: RegExp;
  before?: () => void;
}

export interface Timing {
  wall: number;
  cpu: number;
  peakMegabytes: number;
}

/** Times whole processes, and keeps every result for the table of details. */
export class Stopwatch {
  private readonly results: [Contender, Timing][] = [];

  /** The contenders take turns, so that other load hits them alike. Gives the medians, in the same order. */
  race(contenders: Contender[], runs: number): Timing[] {
    const rounds = Array.from({ length: runs }, () => contenders.map(runOnce));
    return contenders.map((contender, index) => {
      const of = (key: keyof Timing) => median(rounds.map((round) => round[index][key]));
      const timing = { wall: of('wall'), cpu: of('cpu'), peakMegabytes: of('peakMegabytes') };
      this.results.push([contender, timing]);
      return timing;
    });
  }

  table() {
    const rows = this.results.map(([{ name, transcript }, { wall, cpu, peakMegabytes }]) => [
      ...[name, nameOf(transcript)],
      ...[ms(wall), ms(cpu), `${Math.round(peakMegabytes)} MB`],
    ]);
    return rows.length === 0 ? '' : markdownTable([['Command', 'Transcript', 'Time', 'CPU', 'Peak memory'], ...rows]);
  }
}

export function runOnce({ name, transcript: { sandbox }, command, input, prints, before }: Contender): Timing {
  before?.();
  // A network namespace of its own keeps it offline.
  const offline = ['--map-root-user', '--net', '/usr/bin/time', '--format=%U %S %M', ...command];
  const options = { env: sandbox.env, cwd: sandbox.project, input: JSON.stringify(input), maxBuffer: Infinity };
  const began = performance.now();
  const { status, stdout, stderr, error } = spawnSync('unshare', offline, { ...options, encoding: 'utf8' });
  const wall = performance.now() - began;
  if (status !== 0 || !prints.test(stdout)) throw new Error(`${name} failed: ${error?.message ?? stderr + stdout}`);
  // A hook exits 0 even when it fails.
  if (existsSync(join(sandbox.configDir, 'context-guard/hook-log'))) throw new Error(`${name} logged a failure.`);
  const [user, system, kibibytes] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
  return { wall, cpu: (user + system) * 1000, peakMegabytes: (kibibytes * 1024) / 1e6 };
}

import { appendFileSync, closeSync, fsyncSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { createSandbox, type Sandbox } from '../../../test/rig/sandbox';
import { generated } from './generated';
import { joined } from './joined';
import { SESSION_ID } from './records';

export interface Stretch {
  lines: string[];
  mayEnd: boolean;
}

/** A transcript, alone in a temporary home: a peer may read every transcript that it finds there. */
export interface Transcript {
  sandbox: Sandbox;
  path: string;
  megabytes: number;
  hasCompactions: boolean;
  bytes: number;
  lastSegmentBytes: number;
}

const isOfCompaction = (line: string) => /"subtype":"compact_boundary"|"isCompactSummary":true/.test(line);

/** Writes one session at each size, with and without its compactions. `corpus` is a folder of real transcripts. */
export function writeTranscripts(sizes: number[], corpus: string | undefined): Transcript[] {
  const all = sizes.flatMap((megabytes) => [true, false].map((hasCompactions) => create(megabytes, hasCompactions)));
  let growing = all;
  for (const { lines, mayEnd } of corpus ? joined(corpus) : generated(1)) {
    const [whole, flat] = [lines, lines.filter((line) => !isOfCompaction(line))].map((kept) =>
      Buffer.from(`${kept.join('\n')}\n`),
    );
    for (const transcript of growing) append(transcript, transcript.hasCompactions ? whole : flat);
    if (mayEnd) growing = growing.filter(({ bytes, megabytes }) => bytes < megabytes * 1e6);
    if (growing.length === 0) break;
  }
  // Otherwise the kernel would write them out during a measurement.
  for (const { path } of all) {
    const file = openSync(path, 'r');
    fsyncSync(file);
    closeSync(file);
  }
  return all;
}

function create(megabytes: number, hasCompactions: boolean): Transcript {
  const sandbox = createSandbox();
  const path = sandbox.transcriptPath(SESSION_ID);
  mkdirSync(dirname(path), { recursive: true });
  return { sandbox, path, megabytes, hasCompactions, bytes: 0, lastSegmentBytes: 0 };
}

function append(transcript: Transcript, bytes: Buffer) {
  appendFileSync(transcript.path, bytes);
  transcript.bytes += bytes.length;
  const boundary = bytes.lastIndexOf('"compact_boundary"');
  transcript.lastSegmentBytes = boundary === -1 ? transcript.lastSegmentBytes + bytes.length : bytes.length - boundary;
}

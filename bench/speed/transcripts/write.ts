import { appendFileSync, closeSync, fsyncSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createSandbox, type Sandbox } from '../../../test/rig/sandbox';
import { generated } from './generated';
import { joined } from './joined';
import { SESSION_ID } from './records';

export interface Stretch {
  lines: string[];
  /** The lines that close a file which ends here. Absent where none may end. */
  ending?: () => string[];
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
  for (const { lines, ending } of corpus ? joined(corpus) : generated(1)) {
    append(growing, lines);
    const full = growing.filter(({ bytes, megabytes }) => bytes >= megabytes * 1e6);
    if (!ending || full.length === 0) continue;
    append(full, ending());
    growing = growing.filter((transcript) => !full.includes(transcript));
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

/** A copy that ends this many bytes after its last compaction, with a whole line. */
export function soonAfterCompaction(whole: Transcript, bytesAfter: number): Transcript {
  const content = readFileSync(whole.path);
  const segmentStart = whole.bytes - whole.lastSegmentBytes;
  const bytes = content.lastIndexOf('\n', segmentStart + bytesAfter) + 1;
  const copy = { ...create(whole.megabytes, true), bytes, lastSegmentBytes: bytes - segmentStart };
  writeFileSync(copy.path, content.subarray(0, bytes), { flush: true });
  return copy;
}

function create(megabytes: number, hasCompactions: boolean): Transcript {
  const sandbox = createSandbox();
  const path = sandbox.transcriptPath(SESSION_ID);
  mkdirSync(dirname(path), { recursive: true });
  return { sandbox, path, megabytes, hasCompactions, bytes: 0, lastSegmentBytes: 0 };
}

function append(transcripts: Transcript[], lines: string[]) {
  const toBytes = (kept: string[]) => Buffer.from(kept.map((line) => `${line}\n`).join(''));
  const whole = toBytes(lines);
  const boundary = whole.lastIndexOf('"compact_boundary"');
  const flat = boundary === -1 ? whole : toBytes(lines.filter((line) => !isOfCompaction(line)));
  for (const transcript of transcripts) {
    const bytes = transcript.hasCompactions ? whole : flat;
    appendFileSync(transcript.path, bytes);
    transcript.bytes += bytes.length;
    if (boundary !== -1 && transcript.hasCompactions) transcript.lastSegmentBytes = -boundary;
    transcript.lastSegmentBytes += bytes.length;
  }
}

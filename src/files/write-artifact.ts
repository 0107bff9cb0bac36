import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { toJson } from '../text/json';
import { writeWhole } from './write-whole';

/** Writes the exact, uncut value atomically: a string as it is, anything else as JSON. Missing folders are made. */
export async function writeArtifact(path: string, value: unknown): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeWhole(path, typeof value === 'string' ? value : toJson(value));
}

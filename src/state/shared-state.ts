import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { listFolder, readText } from '../files/if-present';
import { writeWhole } from '../files/write-whole';
import { cannotRead, cannotWrite, codeOf } from '../l10n/problem';
import { shaped } from '../text/fields';
import { parseJson } from '../text/json';

const FORMAT = 1;
const OWNER_ONLY = { folder: 0o700, file: 0o600 };

/** The place of a fact: folder names and a file name, such as `['edits', sessionId, name]`. */
export type Key = string[];

/** What the editor and the hooks share: one small versioned file for each fact, outside any project. */
export class SharedState {
  readonly folder: string;

  constructor(configFolder: string) {
    this.folder = join(configFolder, 'context-guard');
  }

  /** Keys hold ids that come from outside, so nothing in one can leave the folder. */
  pathOf(key: Key): string {
    const escape = (unit: string): string => `%${unit.charCodeAt(0).toString(16)}`;
    return join(this.folder, ...key.map((part) => part.replace(/^\.|[^\w.-]/g, escape)));
  }

  /** `undefined` if the fact is missing or is not of this shape. */
  async read<T>(key: Key, shape: z.ZodMiniType<T>): Promise<T | undefined> {
    const path = `${this.pathOf(key)}.json`;
    const content = await readText(path).catch((error: unknown) => Promise.reject(cannotRead(path, error)));
    return content === undefined ? undefined : shaped(shape, parseJson(content));
  }

  write(key: Key, fact: object): Promise<void> {
    return this.writeText(`${this.pathOf(key)}.json`, `${JSON.stringify({ format: FORMAT, ...fact }, null, 2)}\n`);
  }

  /** For a fact that only saves work. It is written the quick way: if that fails or tears, it reads as missing. */
  async writeCache(key: Key, fact: object): Promise<void> {
    const path = `${this.pathOf(key)}.json`;
    await makeFolderOf(path)
      .then(() => writeFile(path, JSON.stringify({ format: FORMAT, ...fact }), { mode: OWNER_ONLY.file }))
      .catch(() => undefined);
  }

  /** Writes any file in the folder, atomically and for its owner only. */
  async writeText(path: string, content: string, mode = OWNER_ONLY.file): Promise<void> {
    try {
      await makeFolderOf(path);
      await writeWhole(path, content, mode);
    } catch (error) {
      throw cannotWrite(path, error);
    }
  }

  /** True for the one process that asks first. */
  async claim(key: Key): Promise<boolean> {
    const path = `${this.pathOf(key)}.claim`;
    try {
      await makeFolderOf(path);
      await writeFile(path, '', { flag: 'wx', mode: OWNER_ONLY.file });
      return true;
    } catch (error) {
      if (codeOf(error) === 'EEXIST') return false;
      throw cannotWrite(path, error);
    }
  }

  /** The names of the facts and folders below a key, in order. */
  async list(key: Key): Promise<string[]> {
    const names = await listFolder(this.pathOf(key));
    return names
      .flatMap((name) => (name.endsWith('.json') ? [name.slice(0, -'.json'.length)] : name.includes('.') ? [] : [name]))
      .sort();
  }

  remove(key: Key): Promise<void> {
    return rm(`${this.pathOf(key)}.json`, { force: true });
  }
}

async function makeFolderOf(path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: OWNER_ONLY.folder });
}

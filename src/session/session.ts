import { basename } from 'node:path';
import { lastSessionId } from '../transcript/earlier';
import { readOrigin } from '../transcript/origin';

const SESSION_FILE = /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\.jsonl$/i;

/** One Claude Code session. It keeps its place in the transcript, so that each further read costs only the new bytes. */
export class Session {
  private readonly readers = new Map<string, unknown>();

  /** `project` is the folder that the session began in, which holds its settings and its snapshots. */
  constructor(
    readonly id: string,
    readonly path: string,
    readonly project: string | undefined,
  ) {}

  /** A reader of this transcript, made on first use and then kept. */
  reader<Reader>(key: string, create: () => Reader): Reader {
    if (!this.readers.has(key)) this.readers.set(key, create());
    return this.readers.get(key) as Reader;
  }

  /** Frees what was folded, for a session that is no longer followed. */
  forget(): void {
    this.readers.clear();
  }
}

export function idInFileName(path: string): string | undefined {
  return SESSION_FILE.exec(basename(path))?.[1];
}

/** The session in any file. A file that cannot be read is reported by the first read, with its cause. */
export async function sessionInFile(path: string, project?: string): Promise<Session> {
  const id = idInFileName(path) ?? (await lastSessionId(path).catch(() => undefined)) ?? basename(path, '.jsonl');
  return new Session(id, path, project ?? (await readOrigin(path))?.cwd);
}

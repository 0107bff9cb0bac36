import { basename } from 'node:path';
import { lastSessionId } from '../transcript/earlier';
import type { Fold } from '../transcript/events';
import { readOrigin } from '../transcript/origin';
import type { OnProgress } from '../transcript/pass';
import { Tail } from '../transcript/tail';

const SESSION_FILE = /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\.jsonl$/i;

/** One Claude Code session. It keeps its place in the transcript, so that each further read costs only the new bytes. */
export class Session {
  private readonly tails = new Map<unknown, Tail<Fold>>();

  /** `project` is the folder that the session began in, which holds its settings and its snapshots. */
  constructor(
    readonly id: string,
    readonly path: string,
    readonly project: string | undefined,
  ) {}

  /** A fold of the whole transcript, made on first use and brought up to date on every use. */
  read<F extends Fold>(Kind: new () => F, onProgress?: OnProgress): Promise<F> {
    return this.tail(Kind, () => new Tail(this.path, () => new Kind())).read(onProgress);
  }

  tail<F extends Fold>(key: unknown, create: () => Tail<F>): Tail<F> {
    const tail = this.tails.get(key) ?? create();
    this.tails.set(key, tail);
    return tail as Tail<F>;
  }

  /** Frees what was folded, for a session that is no longer followed. */
  forget(): void {
    this.tails.clear();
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

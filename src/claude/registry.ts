import { join } from 'node:path';
import * as z from 'zod/mini';
import { listFolder, readText } from '../files/if-present';
import { count, shaped, text } from '../text/fields';
import { parseJson } from '../text/json';
import { isRunning } from './processes';

const entry = z.object({
  pid: z.int().check(z.positive()),
  sessionId: z.string(),
  cwd: z.string(),
  procStart: text,
  entrypoint: text,
  /** `idle`, `busy`, or `waiting` in a dialog. */
  status: text,
  startedAt: count,
  promptedAt: count,
});

/** A Claude Code process, as it registered itself. */
export type LiveSession = z.infer<typeof entry>;

export function registryFolder(configFolder: string): string {
  return join(configFolder, 'sessions');
}

/** Whether a session was started by `claude -p` or by a program, and not by a person. */
export function isHeadless(entrypoint: string | undefined): boolean {
  return entrypoint?.startsWith('sdk-') ?? false;
}

/** When the user last prompted a session, or else started it. */
export function attendedAt({ promptedAt, startedAt }: LiveSession): number {
  return promptedAt ?? startedAt ?? 0;
}

export async function liveSessions(configFolder: string): Promise<LiveSession[]> {
  const folder = registryFolder(configFolder);
  // Key files lie beside the entries, and are none of our business.
  const names = (await listFolder(folder).catch(() => [])).filter((name) => name.endsWith('.json'));
  const sessions = await Promise.all(
    names.map(async (name) => {
      const content = await readText(join(folder, name)).catch(() => undefined);
      const session = shaped(entry, parseJson(content ?? ''));
      // A killed process leaves its entry behind.
      return session && (await isRunning(session.pid, session.procStart, session.startedAt)) ? [session] : [];
    }),
  );
  return sessions.flat();
}

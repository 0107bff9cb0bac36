import * as z from 'zod/mini';
import { Session } from '../../session/session';

const fields = z.object({ id: z.string(), path: z.string(), project: z.optional(z.string()) });

/** A session as the editor keeps it over a reload of the window. */
export type StoredSession = z.infer<typeof fields>;

export const storedSession = z.pipe(
  fields,
  z.transform(({ id, path, project }) => new Session(id, path, project)),
);

export function toStored({ id, path, project }: Session): StoredSession {
  return { id, path, project };
}

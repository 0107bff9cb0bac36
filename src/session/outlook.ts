import { goalOf, linesIn } from '../document/summary';
import { Session } from './session';
import type { Setup } from './setup';
import { summarise } from './summarise';

export interface Outlook {
  goal: string | undefined;
  next: string | undefined;
}

/** What a session is about, and where it stopped. It costs a pass over the transcript, of which nothing is kept. */
export async function outlookOf({ id, path, project }: Session, setup: Setup): Promise<Outlook> {
  const { summary } = await summarise(new Session(id, path, project), setup);
  return { goal: goalOf(summary), next: linesIn(summary, 'pending')[0]?.text };
}

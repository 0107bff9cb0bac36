import type { Parts } from '../parts';

/** True once, in whichever window asks first. */
export function isFirstTime({ configuration }: Parts, subject: string, what: string): Promise<boolean> {
  const { state } = configuration.setup();
  return state.claim(['notices', subject, what]).catch(() => true);
}

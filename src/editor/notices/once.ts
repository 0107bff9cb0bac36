import { claimOnce } from '../../state/notices';
import type { Parts } from '../parts';

/** True once, in whichever window asks first. */
export function isFirstTime({ configuration }: Parts, subject: string, what: string): Promise<boolean> {
  return claimOnce(configuration.setup().state, subject, what).catch(() => true);
}

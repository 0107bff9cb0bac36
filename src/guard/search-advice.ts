import type { Setup } from '../session/setup';

export function searchAdvice(_setup: Setup): Promise<string> {
  return Promise.resolve('');
}

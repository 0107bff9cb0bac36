import { checkEach, quote, type Check } from '../check';

export function exchanges(): Check {
  return checkEach((event) =>
    event.kind === 'prompt' ? { text: quote(event.text || (event.pasted[0] ?? '')) } : undefined,
  );
}

import { checkEach, targetOf, type Check } from '../check';

export function toolCalls(): Check {
  return checkEach((event) =>
    event.kind === 'toolCall' ? { text: targetOf(event.call) ?? event.call.name } : undefined,
  );
}

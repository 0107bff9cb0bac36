import { checkEach, subjectOf, type Check } from '../check';

export function toolCalls(): Check {
  return checkEach((event) =>
    event.kind === 'toolCall' ? { text: subjectOf(event.call) ?? event.call.name } : undefined,
  );
}

import { detached } from '../text/excerpt';
import type { EventOf } from '../transcript/events';

/** An error stands at the start of an output, and a verdict at its end. */
const KEPT_CHARS = 2000;

/** A tool's result without its bulk, so that a whole segment's turns fit in memory. */
export function shortened(result: EventOf<'toolResult'>): EventOf<'toolResult'> {
  const { call, output, detail } = result;
  const action = call.action.kind === 'write' ? { ...call.action, content: '' } : call.action;
  const isRead = detail?.kind === 'file';
  return {
    ...result,
    call: { ...call, action },
    output: isRead ? '' : bothEnds(output),
    detail: isRead ? undefined : detail,
  };
}

function bothEnds(text: string): string {
  return text.length <= 2 * KEPT_CHARS ? text : detached(`${text.slice(0, KEPT_CHARS)}\n…\n${text.slice(-KEPT_CHARS)}`);
}

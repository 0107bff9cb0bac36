import type { Step, Turn } from '../dialogue/turns';
import { oneLine } from '../text/excerpt';

/** The longest that one reply and one tool's result may be. The first pair with which the whole digest fits is used. */
const LIMITS = [
  { reply: 4000, result: 400 },
  { reply: 1500, result: 150 },
  { reply: 600, result: 0 },
];

export interface Digest {
  entries: string[];
  /** The offset of the last step that it holds. */
  reach: number;
}

/** A segment as text for a model, in the order of the conversation. If it cannot fit, its end is left out. */
export function digestOf(turns: Turn[], mostChars: number): Digest {
  const steps = turns.flatMap((turn) => turn.steps);
  let digest: Digest = { entries: [], reach: 0 };
  for (const limits of LIMITS) {
    digest = { entries: [], reach: 0 };
    let length = 0;
    const fits = steps.every((step) => {
      const entry = entryOf(step, limits);
      if ((length += entry?.length ?? 0) > mostChars) return false;
      if (entry !== undefined) digest.entries.push(entry);
      digest.reach = Math.max(digest.reach, step.at.offset);
      return true;
    });
    if (fits) break;
  }
  return digest;
}

function entryOf(step: Step, { reply, result }: (typeof LIMITS)[number]): string | undefined {
  switch (step.kind) {
    case 'message':
      return `User: ${cut(step.words, 6000)}${step.hasPaste ? ' [with pasted text]' : ''}`;
    case 'reply':
      return `Claude: ${cut(step.text, reply)}`;
    case 'plan':
      return `The user approved Claude's plan: ${cut(step.markdown, 3 * reply)}`;
    case 'userCommand':
      return `The user ran: ${cut(step.command, 300)}`;
    case 'toolResult': {
      const { call, outcome, output, reason, detail } = step;
      if (detail?.kind === 'answers')
        return detail.answers
          .map(({ question, answer, notes = '' }) => `Claude asked: ${question}\nUser: ${answer} ${notes}`)
          .join('\n');
      const { action } = call;
      const target = 'path' in action ? action.path : action.kind === 'shell' ? cut(oneLine(action.command), 200) : '';
      const text = `Tool ${call.name} ${target}: ${outcome}`;
      if (reason !== undefined) return `${text}\nUser: ${cut(reason, 6000)}`;
      if (outcome === 'ok' && action.kind !== 'shell') return result > 0 && action.kind !== 'read' ? text : undefined;
      return outcome === 'ok' && result === 0 ? undefined : `${text}. ${cut(oneLine(output), Math.max(result, 150))}`;
    }
    default:
      return undefined;
  }
}

/** Between words, so that no half of a secret escapes redaction. */
function cut(text: string, mostChars: number): string {
  return text.length <= mostChars ? text : `${text.slice(0, mostChars).replace(/[!-~]{1,500}$/, '')}…`;
}

import { excerpt } from '../text/excerpt';
import type { Position, TranscriptEvent } from './events';
import { plainText } from './records';
import type { Fields } from './shapes';
import { readUserText } from './user-text';

const LONGEST_MESSAGE = 4000;

/** Messages typed while Claude worked. Older versions hand one to the model without ever writing it as a prompt. */
export class InputQueue {
  private waiting: (TranscriptEvent | undefined)[] = [];

  /** The remark that this operation delivered, placed at the line where it was typed. */
  apply({ operation, content, commandUuid }: Fields, at: Position): TranscriptEvent | undefined {
    if (operation === 'enqueue') {
      const typed = readUserText(plainText(content));
      const isHuman = typed?.kind === 'prompt' && /^(?![<{]|\/[\w:-]+$)./.test(typed.text);
      this.waiting.push(
        isHuman ? { kind: 'remark', source: 'queued', text: excerpt(typed.text, LONGEST_MESSAGE), at } : undefined,
      );
      return undefined;
    }
    if (operation === 'popAll') this.waiting = [];
    // A notification may leave the queue with no record, so it never holds up a person's message.
    const [oldest] = this.waiting.splice(Math.max(0, this.waiting.findIndex(Boolean)), 1);
    // With a `commandUuid`, the message follows as an attachment of its own.
    return operation === 'remove' && typeof commandUuid !== 'string' ? oldest : undefined;
  }
}

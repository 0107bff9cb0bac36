import type { EventOf, Position } from './events';
import { plainText } from './records';
import type { Fields } from './shapes';
import { readUserText } from './user-text';

/** Messages typed while Claude worked. Older versions hand one to the model without ever writing it as a prompt. */
export class InputQueue {
  /** A notification holds a place, and is `undefined`. */
  private entries: (EventOf<'remark'> | undefined)[] = [];

  get waiting(): EventOf<'remark'>[] {
    return this.entries.filter((entry) => entry !== undefined);
  }

  /** The remark that this operation delivered, placed at the line where it was typed. */
  apply({ operation, content, commandUuid }: Fields, at: Position): EventOf<'remark'> | undefined {
    if (operation === 'enqueue') {
      const typed = readUserText(plainText(content));
      const isHuman = typed?.kind === 'prompt' && /^(?![<{]|\/[\w:-]+$)./.test(typed.text);
      this.entries.push(isHuman ? { kind: 'remark', source: 'queued', text: typed.text, at } : undefined);
      return undefined;
    }
    if (operation === 'popAll') this.entries = [];
    // A notification may leave the queue with no record, so it never holds up a person's message.
    const [oldest] = this.entries.splice(Math.max(0, this.entries.findIndex(Boolean)), 1);
    // With a `commandUuid`, the message follows as an attachment of its own.
    return operation === 'remove' && typeof commandUuid !== 'string' ? oldest : undefined;
  }
}

import type { TranscriptEvent } from '../transcript/events';
import type { ToolCall } from '../transcript/tools';
import { targetOf, type Check, type Evidence } from './check';
import type { Cost } from './growth';

const LOOKING_TOOLS = new Set(['Read', 'Grep', 'Glob', 'LS', 'WebFetch', 'WebSearch']);
const LOOKING_COMMAND = /^(ls|cat|head|tail|grep|rg|find|tree|wc|sed -n|git (log|show|diff|grep))\b/;

/** Unbroken runs of calls that only look at things, of at least `shortest` calls. */
export class Exploration implements Check {
  readonly evidence: Evidence[] = [];
  private run: Required<Evidence> | undefined;
  private request: { id: string | undefined; calls: number } = { id: undefined, calls: 0 };

  /** With `isOneByOne`, a call that shared its request with another ends the run. */
  constructor(
    private readonly shortest: number,
    private readonly isOneByOne: boolean,
  ) {}

  see(event: TranscriptEvent, cost: Cost | undefined): void {
    if (event.kind === 'usage' && event.messageId !== this.request.id) this.request = { id: event.messageId, calls: 0 };
    if (event.kind === 'toolCall') this.request.calls++;
    if (event.kind === 'prompt') this.run = undefined;
    if (event.kind !== 'toolResult') return;

    if (!onlyLooks(event.call) || (this.isOneByOne && this.request.calls > 1)) {
      this.run = undefined;
      return;
    }
    this.run ??= { text: targetOf(event.call) ?? event.call.name, at: event.at, size: 0, costs: [] };
    this.run.costs.push(cost);
    if (++this.run.size === this.shortest) this.evidence.push(this.run);
  }
}

function onlyLooks({ name, action }: ToolCall): boolean {
  return action.kind === 'shell' ? LOOKING_COMMAND.test(action.command) : LOOKING_TOOLS.has(name);
}

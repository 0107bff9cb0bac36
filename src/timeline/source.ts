import { quote, targetOf } from '../health/check';
import type { TranscriptEvent } from '../transcript/events';
import type { ToolAction, ToolCall } from '../transcript/tools';

export type SourceKind =
  | 'startUp'
  | 'read'
  | 'command'
  | 'mcp'
  | 'agent'
  | 'edit'
  | 'tool'
  | 'paste'
  | 'prompt'
  | 'hook'
  | 'reply'
  | 'unexplained';

/** Something that puts tokens into the context. `subject` is its file, command or words, or empty. */
export interface Source {
  kind: SourceKind;
  subject: string;
}

/** Long commands often begin alike, so they are told apart by what Claude said they do. */
const LONG_COMMAND = 60;

const KINDS: Partial<Record<ToolAction['kind'], SourceKind>> = {
  read: 'read',
  shell: 'command',
  agent: 'agent',
  edit: 'edit',
  write: 'edit',
};

export function sourceOf(event: TranscriptEvent): Source {
  switch (event.kind) {
    case 'toolResult':
      return sourceOfCall(event.call);
    case 'prompt':
      return { kind: event.pasted.length > 0 ? 'paste' : 'prompt', subject: quote(event.pasted[0] ?? event.text) };
    case 'hookContext':
      return { kind: 'hook', subject: quote(event.text) };
    case 'backgroundReport':
      return { kind: 'agent', subject: quote(/<summary>([^<]*)/.exec(event.text)?.[1] ?? '') };
    default:
      return { kind: 'unexplained', subject: '' };
  }
}

function sourceOfCall(call: ToolCall): Source {
  const [prefix, ...serverAndTool] = call.name.split('__');
  if (prefix === 'mcp') return { kind: 'mcp', subject: quote(serverAndTool.join(': ')) };
  const { action } = call;
  if (action.kind === 'shell' && action.description && action.command.length > LONG_COMMAND)
    return { kind: 'command', subject: quote(`${action.description}: ${action.command}`) };
  const kind = KINDS[action.kind];
  const subject = targetOf(call);
  if (kind) return { kind, subject: subject ?? call.name };
  return { kind: 'tool', subject: quote(subject ? `${call.name}: ${subject}` : call.name) };
}

import type { Happening } from './events';
import { attachmentRecord, systemRecord, textOf, titleRecord } from './records';
import { readUserText } from './user-text';

// The records that Claude Code writes about a conversation, each of which stands alone.

export function readSystemRecord(value: unknown, id: string | undefined): Happening | undefined {
  const { subtype, content = '', compactMetadata } = systemRecord.parse(value);
  switch (subtype) {
    case 'compact_boundary': {
      const trigger = compactMetadata?.trigger === 'auto' ? 'auto' : 'manual';
      return { kind: 'compaction', id, trigger, tokensBefore: compactMetadata?.preTokens };
    }
    case 'turn_duration':
    case 'stop_hook_summary':
      return { kind: 'turnEnd' };
    case 'local_command': {
      const happening = readUserText(content);
      return happening?.kind === 'prompt' ? undefined : happening;
    }
    default:
      return undefined;
  }
}

export function readAttachment(value: unknown): Happening | undefined {
  const attachment = attachmentRecord.safeParse(value).data?.attachment;
  switch (attachment?.type) {
    case 'queued_command': {
      const happening = readUserText(textOf(attachment.prompt));
      if (happening?.kind !== 'prompt') return happening;
      const isHuman = attachment.commandMode === 'prompt' && (attachment.origin?.kind ?? 'human') === 'human';
      return isHuman ? { ...happening, source: 'queued' } : undefined;
    }
    case 'model':
      return attachment.identity?.modelId ? { kind: 'model', id: attachment.identity.modelId } : undefined;
    case 'hook_success':
    case 'hook_additional_context': {
      const text = [attachment.content].flat().map(textOf).join('\n');
      return attachment.hookEvent === 'SessionStart' && text ? { kind: 'hookContext', text } : undefined;
    }
    default:
      return undefined;
  }
}

export function readTitle(value: unknown): Extract<Happening, { kind: 'title' }> | undefined {
  const { customTitle, aiTitle } = titleRecord.safeParse(value).data ?? {};
  const text = customTitle ?? aiTitle;
  return text ? { kind: 'title', text, isCustom: customTitle !== undefined } : undefined;
}

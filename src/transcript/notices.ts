import type { Happening } from './events';
import { list, text } from './json/shapes';
import { plainText, type TranscriptRecord } from './records';
import { readUserText } from './user-text';

// The records that Claude Code writes about a conversation, each of which stands alone.

export function readSystemRecord({
  uuid: id,
  subtype,
  content,
  compactMetadata,
}: TranscriptRecord): Happening | undefined {
  switch (subtype) {
    case 'compact_boundary': {
      const trigger = compactMetadata?.trigger === 'auto' ? 'auto' : 'manual';
      return { kind: 'compaction', id, trigger, tokensBefore: compactMetadata?.preTokens };
    }
    case 'turn_duration':
    case 'stop_hook_summary':
      return { kind: 'turnEnd' };
    case 'local_command': {
      const happening = readUserText(content?.(text) ?? '');
      return happening?.kind === 'prompt' ? undefined : happening;
    }
    default:
      return undefined;
  }
}

export function readAttachment({ attachment }: TranscriptRecord): Happening | undefined {
  switch (attachment?.type) {
    case 'queued_command': {
      const happening = readUserText(attachment.prompt?.(plainText) ?? '');
      if (happening?.kind !== 'prompt') return happening;
      const isHuman = attachment.commandMode === 'prompt' && (attachment.origin?.kind ?? 'human') === 'human';
      return isHuman ? { ...happening, source: 'queued' } : undefined;
    }
    case 'model':
      return attachment.identity?.modelId ? { kind: 'model', id: attachment.identity.modelId } : undefined;
    case 'hook_success':
    case 'hook_additional_context': {
      if (attachment.hookEvent !== 'SessionStart') return undefined;
      const context = attachment.content?.(list(plainText))?.join('\n') ?? attachment.content?.(text);
      return context ? { kind: 'hookContext', text: context } : undefined;
    }
    default:
      return undefined;
  }
}

export function readTitle({
  customTitle,
  aiTitle,
}: TranscriptRecord): Extract<Happening, { kind: 'title' }> | undefined {
  const title = customTitle ?? aiTitle;
  return title ? { kind: 'title', text: title, isCustom: customTitle !== undefined } : undefined;
}

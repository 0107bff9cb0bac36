import type { Happening } from './events';
import { isFromPerson, plainText, type TranscriptRecord } from './records';
import { count, fieldsOf, list, text } from './shapes';
import { readUserText } from './user-text';

// The records that Claude Code writes about a conversation, each of which stands alone.

export function readSystemRecord({ uuid: id, fields }: TranscriptRecord): Happening | undefined {
  switch (fields.subtype) {
    case 'compact_boundary': {
      const { trigger, preTokens } = fieldsOf(fields.compactMetadata);
      return {
        kind: 'compaction',
        id,
        trigger: trigger === 'auto' ? 'auto' : 'manual',
        tokensBefore: count(preTokens),
      };
    }
    case 'turn_duration':
    case 'stop_hook_summary':
      return { kind: 'turnEnd' };
    case 'local_command': {
      const happening = readUserText(text(fields.content) ?? '');
      return happening?.kind === 'prompt' ? undefined : happening;
    }
    default:
      return undefined;
  }
}

export function readAttachment({ fields }: TranscriptRecord): Happening | undefined {
  const attachment = fieldsOf(fields.attachment);
  switch (attachment.type) {
    case 'queued_command': {
      const happening = readUserText(plainText(attachment.prompt));
      if (happening?.kind !== 'prompt') return happening;
      const isHuman = attachment.commandMode === 'prompt' && isFromPerson(attachment);
      return isHuman ? { ...happening, source: 'queued' } : undefined;
    }
    case 'model': {
      const id = text(fieldsOf(attachment.identity).modelId);
      return id ? { kind: 'model', id } : undefined;
    }
    case 'hook_success':
    case 'hook_additional_context': {
      if (attachment.hookEvent !== 'SessionStart') return undefined;
      const context = list(attachment.content, plainText)?.join('\n') ?? text(attachment.content);
      return context ? { kind: 'hookContext', text: context } : undefined;
    }
    default:
      return undefined;
  }
}

export function readBackgroundEnd({ fields }: TranscriptRecord): Happening | undefined {
  const report = fields.operation === 'enqueue' ? text(fields.content) : undefined;
  return report?.startsWith('<task-notification>') ? { kind: 'backgroundEnd', text: report.slice(0, 4000) } : undefined;
}

export function readTitle({ fields }: TranscriptRecord): Extract<Happening, { kind: 'title' }> | undefined {
  const custom = text(fields.customTitle);
  const title = custom ?? text(fields.aiTitle);
  return title ? { kind: 'title', text: title, isCustom: custom !== undefined } : undefined;
}

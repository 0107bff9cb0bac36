import { targetOf } from '../health/check';
import { t } from '../l10n/t';
import { compact } from '../text/compact';
import { oneLine, printable } from '../text/excerpt';
import { localTime } from '../text/local-time';
import type { TranscriptEvent } from '../transcript/events';
import type { ToolCall } from '../transcript/tools';

const NEIGHBOUR_CHARS = 1500;
const TARGET_CHARS = 50_000;
const REDACTED_BEYOND_CHARS = 20_000;

/** One thing that was said or done, for a person to read. */
export interface Entry {
  speaker: string;
  body: string;
}

/** `undefined` for bookkeeping. */
export function entryOf(event: TranscriptEvent): Entry | undefined {
  switch (event.kind) {
    case 'prompt':
      return { speaker: t('You'), body: [event.text, ...event.pasted].join('\n\n') };
    case 'remark':
      return { speaker: t('You'), body: event.text };
    case 'reply':
      return { speaker: 'Claude', body: event.text };
    case 'toolCall':
      return { speaker: t('Claude calls {0}', event.call.name), body: inputOf(event.call) };
    case 'toolResult':
      return {
        speaker: t('Result of {0}', `${event.call.name} ${targetOf(event.call) ?? ''}`),
        body: event.output,
      };
    case 'claudeSummary':
      return { speaker: t("Claude's own summary"), body: event.text };
    case 'hookContext':
    case 'backgroundReport':
      return { speaker: 'Claude Code', body: event.text };
    case 'localCommand':
      return { speaker: t('You'), body: `${event.name} ${event.args}` };
    case 'userCommand':
      return { speaker: t('You'), body: `! ${event.command}` };
    case 'userCommandOutput':
      return { speaker: t('Result of your command'), body: event.output };
    case 'interruption':
      return { speaker: t('You interrupted Claude'), body: '' };
    default:
      return undefined;
  }
}

function inputOf(call: ToolCall): string {
  const { action } = call;
  if (action.kind === 'shell') return action.command;
  if (action.kind === 'plan') return action.plan ?? '';
  if (action.kind === 'ask') return action.questions.map(({ question }) => question).join('\n');
  if (action.kind === 'todos') return action.todos.map(({ content, status }) => `[${status}] ${content}`).join('\n');
  if (action.kind === 'createTask') return action.subject;
  if (action.kind !== 'edit') return targetOf(call) ?? '';
  const marked = (mark: string, text: string): string => text.replace(/^/gm, mark);
  return [
    action.path,
    ...action.changes.flatMap(({ before, after }) => [marked('- ', before), marked('+ ', after)]),
  ].join('\n');
}

/** An event as plain text: a heading, and its words indented so that none of them can pass for one. */
export async function blockOf(
  event: TranscriptEvent,
  isTarget: boolean,
  redact: (text: string) => Promise<string>,
): Promise<string> {
  const { speaker = '', body = '' } = entryOf(event) ?? {};
  const time = new Date(event.at.timestamp ?? NaN);
  const when = Number.isNaN(time.getTime()) ? '' : ` · ${Object.values(localTime(time)).join(' ')}`;
  const limit = isTarget ? TARGET_CHARS : NEIGHBOUR_CHARS;
  // Redacted well past the cut, or half a secret could be left. Dots stand for the rest, which is only counted.
  const start = await redact(printable(body.slice(0, limit + REDACTED_BEYOND_CHARS)));
  const words = compact(start + '.'.repeat(Math.max(0, body.length - limit - REDACTED_BEYOND_CHARS)), limit).trim();
  return `${isTarget ? '▶' : '──'} ${oneLine(await redact(speaker))}${when}\n${words.replace(/^(?=.)/gm, '    ')}\n`;
}

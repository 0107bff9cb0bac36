import type { TranscriptFile } from '../claude/projects';
import type { TranscriptEvent } from '../transcript/events';
import { foldStretch } from '../transcript/stretch';
import type { SessionStatus } from './status';

const FIRST_LOOK_BYTES = 64 * 1024;

/** When the last message was sent. The file's own time is later whenever Claude Code only opened or closed it. */
export function lastMessageTime({ segment }: SessionStatus): number | undefined {
  return Date.parse(segment.lastTime ?? '') || undefined;
}

/** The same for a transcript whose status has not been read. The search goes back from its end in ever larger steps. */
export async function lastMessageTimeIn({ path, size }: TranscriptFile): Promise<number | undefined> {
  let time: string | undefined;
  const see = ({ kind, at }: TranscriptEvent): void => {
    if (kind === 'prompt' || kind === 'usage' || kind === 'compaction') time = at.timestamp ?? time;
  };
  for (let bytes = FIRST_LOOK_BYTES; ; bytes *= 8) {
    await foldStretch(path, Math.max(0, size - bytes), { see }, () => false);
    if (time !== undefined || bytes >= size) return Date.parse(time ?? '') || undefined;
  }
}

/** Whether nothing has been said yet, as just after `/clear`. */
export function isNew({ segment, health }: SessionStatus): boolean {
  const { opening, lastPrompt, reach, skippedLines } = segment;
  return !opening && !lastPrompt && reach === 0 && skippedLines === 0 && health.context.tokens === null;
}

/** The same for a transcript whose status has not been read. It stops at the first thing that was said. */
export async function isUnprompted(path: string): Promise<boolean> {
  let isSilent = true;
  const see = ({ kind }: TranscriptEvent): void => {
    isSilent &&= kind !== 'prompt' && kind !== 'usage' && kind !== 'compaction' && kind !== 'skippedLine';
  };
  return foldStretch(path, 0, { see }, () => !isSilent).then(
    () => isSilent,
    () => false,
  );
}

import { baseName, normalPath } from '../../src/text/paths';
import type { EventOf, TranscriptEvent } from '../../src/transcript/events';
import { eventsBySegment, namesIn } from './corpus';

export interface Session {
  name: string;
  project: string;
  segments: TranscriptEvent[][];
}

const ROOT = '/project';
const LEFT_OUT = ['compaction', 'place', 'title'];
/** Shorter first prompts are mostly replies to an earlier session, or bare commands. */
const SHORTEST_TASK_BYTES = 25;
const CALLS_OF_REAL_WORK = 5;

/** Every session of a folder, moved to one project folder and without its branch and id, which would give a splice away. */
export async function readSessions(folder: string): Promise<Session[]> {
  const sessions: Session[] = [];
  for (const name of namesIn(folder, '.jsonl')) {
    const found = await eventsBySegment(folder, name);
    const cwd =
      found.flat().find((event): event is EventOf<'place'> => event.kind === 'place' && !!event.cwd)?.cwd ?? ROOT;
    const segments = found.map((events) =>
      events.filter(({ kind }) => !LEFT_OUT.includes(kind)).map((event) => movedFrom(cwd, event)),
    );
    const project = baseName(cwd.replace(/[\\/](\.claude[\\/])?\.?worktrees[\\/].*/, ''));
    sessions.push({ name, project, segments });
  }
  return sessions;
}

function movedFrom(cwd: string, event: TranscriptEvent): TranscriptEvent {
  return JSON.parse(JSON.stringify(event), (_, value) =>
    typeof value === 'string' ? value.replaceAll(cwd, ROOT).replaceAll(normalPath(cwd), ROOT) : value,
  );
}

export const promptsOf = (events: TranscriptEvent[]) => events.filter((event) => event.kind === 'prompt');

/** Each ordered pair of sessions: the first segment of one, then the other from its first prompt. */
export function* splicesOf(sessions: Session[]) {
  for (const first of sessions) {
    const before = first.segments.find((events) => promptsOf(events).length > 0) ?? [];
    if (before.filter((event) => event.kind === 'toolCall').length < CALLS_OF_REAL_WORK) continue;
    for (const second of sessions) {
      const [opening] = second.segments;
      const [prompt] = promptsOf(opening);
      if (second === first || !prompt || Buffer.byteLength(prompt.text) < SHORTEST_TASK_BYTES) continue;
      const after = opening.slice(opening.indexOf(prompt));
      yield { first, second, before, after };
    }
  }
}

/** Every stretch of a segment from one of its prompts up to the next that is `marked`, if it holds two prompts. */
export function* stretchesOf(segment: TranscriptEvent[], marked: number[]) {
  const prompts = promptsOf(segment);
  for (const [nth, first] of prompts.entries()) {
    const stop = prompts.slice(nth + 1).find(({ at }) => marked.includes(at.line));
    const stretch = segment.slice(segment.indexOf(first), stop && segment.indexOf(stop));
    if (promptsOf(stretch).length > 1) yield stretch;
  }
}

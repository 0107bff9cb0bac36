import { join } from 'node:path';
import { shortened } from '../dialogue/results';
import type { Step, Turn } from '../dialogue/turns';
import { endedAt } from '../facts/pending/background';
import { listFolder } from '../files/if-present';
import { chunksOf } from '../transcript/chunks';
import { Decoder } from '../transcript/decoder';
import type { EventOf, Position, TranscriptEvent } from '../transcript/events';
import { LineSplitter } from '../transcript/lines';
import { openTranscript } from '../transcript/open';
import { changesFile } from '../transcript/tools';

/** The turns with the edits and commands of each subagent, placed where the session learnt that it had ended. */
export async function withSubagentWork(turns: Turn[], transcriptPath: string): Promise<Turn[]> {
  const folder = join(transcriptPath.replace(/\.jsonl$/, ''), 'subagents');
  // Only listed names are opened, so an id in the transcript never leads elsewhere.
  const names = new Set(await listFolder(folder).catch(() => []));
  if (names.size === 0) return turns;

  const callIds = new Set<string>();
  const result: Turn[] = [];
  for (const turn of turns) {
    const steps: Step[] = [];
    for (const step of turn.steps) {
      const name = `agent-${endedAt(step) ?? ''}.jsonl`;
      // The summary stands without the work of an agent whose file cannot be read.
      const work = names.has(name) ? await workIn(join(folder, name), step.at).catch(() => []) : [];
      // One end can be recorded twice.
      for (const done of work) if (callIds.size < callIds.add(done.call.id).size) steps.push(done);
      steps.push(step);
    }
    result.push({ ...turn, steps });
  }
  return result;
}

/** What an agent did up to an end. It can be resumed, so its file may go on. */
async function workIn(path: string, end: Position): Promise<EventOf<'toolResult'>[]> {
  let work: EventOf<'toolResult'>[] = [];
  let [cwd, hasEnded]: [string | undefined, boolean] = [undefined, false];
  const see = (event: TranscriptEvent): void => {
    if (end.timestamp !== undefined && (event.at.timestamp ?? '') > end.timestamp) return;
    if (event.kind === 'place') cwd = event.cwd;
    if (event.kind === 'turnEnd') hasEnded = true;
    // What came before an earlier end was placed there.
    if (event.kind === 'toolCall' && hasEnded) [work, hasEnded] = [[], false];
    if (event.kind === 'toolResult' && (event.call.action.kind === 'shell' || changesFile(event.call.action)))
      work.push({ ...shortened(event), at: end, subagent: { cwd } });
  };
  const decoder = new Decoder({ see });
  const lines = new LineSplitter(0, (record, line, offset) =>
    decoder.decode(record && { ...record, isSidechain: false }, line, offset),
  );

  const file = await openTranscript(path);
  try {
    for await (const chunk of chunksOf(file, 0, (await file.stat()).size)) lines.push(chunk);
    lines.flush();
  } finally {
    await file.close();
  }
  return work;
}

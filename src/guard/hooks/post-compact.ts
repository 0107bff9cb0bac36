import { redact } from '../../secrets/redact';
import { saveClaudeSummary } from '../../session/rewrite-snapshot';
import { endCompacting, readCompacting } from '../../state/compacting';
import { tidy } from '../../state/tidy';
import type { HookCall } from './call';

/** Stores Claude's own summary beside the snapshot of this compaction. */
export async function postCompact({ input, session, setup, report }: HookCall): Promise<undefined> {
  const { snapshotPath } = (await readCompacting(setup.state, session.id)) ?? {};
  await endCompacting(setup.state, session.id);
  if (snapshotPath !== undefined && input.compact_summary)
    await saveClaudeSummary(snapshotPath, await redact(summaryIn(input.compact_summary)));
  // With the editor closed, nothing else removes old notes.
  await tidy(setup.state).catch(report);
}

/** The answer is raw: an analysis may come first, and may mention the tags that the summary is in. */
function summaryIn(answer: string): string {
  const rest = answer.replace(/^\s*<analysis>[^]*?<\/analysis>/, '');
  const [start, end] = [rest.indexOf('<summary>'), rest.lastIndexOf('</summary>')];
  return (start === -1 ? rest : rest.slice(start + '<summary>'.length, end > start ? end : undefined)).trim();
}

import { notesIn } from '../../notes/block';
import { redact } from '../../secrets/redact';
import { rewriteSnapshot, saveClaudeSummary } from '../../session/rewrite-snapshot';
import { endCompacting, readCompacting } from '../../state/compacting';
import { tidy } from '../../state/tidy';
import type { HookCall } from './call';
import { summaryInTime } from './summary-in-time';

/** Writes Claude's new notes into this compaction's snapshot, and stores its whole summary beside it. */
export async function postCompact(call: HookCall): Promise<undefined> {
  const { input, session, setup, report } = call;
  const { snapshotPath, reach } = (await readCompacting(setup.state, session.id)) ?? {};
  await endCompacting(setup.state, session.id);
  if (snapshotPath !== undefined && input.compact_summary) {
    const summary = summaryIn(input.compact_summary);
    await saveClaudeSummary(snapshotPath, await redact(summary));
    const notes = notesIn(summary);
    const now = await summaryInTime(call, notes);
    // PreCompact may have run long before the compaction.
    if (notes ?? now.reach !== reach) await rewriteSnapshot(setup.state, snapshotPath, now.markdown);
  }
  // With the editor closed, nothing else removes old state.
  await tidy(setup.state).catch(report);
}

/** The answer is raw: an analysis may come first, and may mention the tags that the summary is in. */
function summaryIn(answer: string): string {
  const rest = answer.replace(/^\s*<analysis>[^]*?<\/analysis>/, '');
  const [start, end] = [rest.indexOf('<summary>'), rest.lastIndexOf('</summary>')];
  return (start === -1 ? rest : rest.slice(start + '<summary>'.length, end > start ? end : undefined)).trim();
}

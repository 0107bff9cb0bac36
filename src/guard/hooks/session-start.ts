import { isPanel } from '../../claude/panel';
import { hasJustRewound } from '../../claude/prompt-history';
import { DEFAULT_BUDGET } from '../../document/render';
import { t } from '../../l10n/t';
import { saveSnapshot } from '../../session/save';
import { takeSaveNotices } from '../../session/save-notices';
import type { Setup } from '../../session/setup';
import { readStatus } from '../../session/status';
import { takeRestore } from '../../session/waiting-restore';
import { readCompacting, writeCompacting } from '../../state/compacting';
import { leavePanelWarning } from '../../state/panel-warnings';
import { writeReceivedHandoff } from '../../state/received-handoffs';
import { excerpt } from '../../text/excerpt';
import { baseName } from '../../text/paths';
import { afterClear, afterCompaction } from '../injection';
import type { Injection } from '../parts';
import { searchAdvice } from '../search-advice';
import type { HookCall } from './call';
import { summaryInTime, type HookSummary } from './summary-in-time';

interface Delivery extends Injection {
  snapshotPath: string | undefined;
  /** For the user. */
  notices: string[];
}

/** Prints this hook's part of the standing notes after a compaction, or of a hand-off that waits for this session. */
export async function sessionStart(call: HookCall): Promise<string | undefined> {
  const { input, part, setup, session, report } = call;
  const delivery = input.source === 'compact' ? await putBack(call) : await handOver(call);
  const additionalContext = delivery?.parts[part - 1];
  const systemMessage = delivery && part === 1 ? [...leftOutNotice(delivery), ...delivery.notices].join(' ') : '';
  if (systemMessage !== '') await alsoInEditor(setup, session.id, systemMessage).catch(report);
  if (additionalContext === undefined && systemMessage === '') return undefined;
  return JSON.stringify({
    ...(additionalContext && { hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext } }),
    ...(systemMessage && { systemMessage }),
  });
}

/** The chat panel does not show this hook's message, so the editor does. */
export async function alsoInEditor({ env, state }: Setup, sessionId: string, message: string): Promise<void> {
  if (isPanel(env.CLAUDE_CODE_ENTRYPOINT)) await leavePanelWarning(state, sessionId, message);
}

/** The session's own lines, from its transcript and the shared state. Never from the project, which a clone can fill. */
async function putBack(call: HookCall): Promise<Delivery> {
  const { session, setup, part, report } = call;
  const now = await summaryInTime(call);
  const note = await readCompacting(setup.state, session.id);
  const saved = note?.segmentId === now.segmentId ? note : undefined;
  const snapshotPath = saved || part > 1 ? saved?.snapshotPath : await saveLate(call, now).catch(report);
  // How far the user went back is not known yet, so only Claude's summary can tell what holds of this segment.
  const isRewound = await hasJustRewound(setup.configFolder, session.id);
  const injection = afterCompaction({
    summary: now.summary.filter(({ source, isEarlier }) => !isRewound || source === 'pin' || isEarlier),
    openWork: now.openWork,
    // If the session went on, the note is of a `/compact` that failed, whose argument is not in this context.
    argument: saved?.reach === now.reach ? saved.argument : undefined,
    snapshotPath,
    budget: setup.preferences.summaryBudget ?? DEFAULT_BUDGET,
    searchAdvice: await searchAdvice(setup),
  });
  const notices = part === 1 ? [...now.problems, ...(await takeSaveNotices(setup.state, session))] : [];
  return { ...injection, snapshotPath, notices };
}

/** Makes up for a PreCompact hook that failed or was never run. */
async function saveLate(
  { session, setup, report }: HookCall,
  { markdown, segmentId, reach }: HookSummary,
): Promise<string> {
  const { path } = await saveSnapshot(await readStatus(session, setup), setup, markdown, 'auto-compact');
  await writeCompacting(setup.state, session.id, { segmentId, reach, snapshotPath: path }).catch(report);
  await report(t('The PreCompact hook failed or did not run, so the snapshot was saved after the compaction.'));
  return path;
}

async function handOver({ input, session, setup, part, report }: HookCall): Promise<Delivery | undefined> {
  const { id: sessionId, project } = session;
  if ((input.source !== 'clear' && input.source !== 'startup') || project === undefined) return undefined;
  const { taken, onOtherBranch } = await takeRestore(setup, {
    sessionId,
    project,
    isCleared: input.source === 'clear',
  });
  const restore = taken ?? onOtherBranch;
  if (!restore) return undefined;
  const { handoff, snapshotPath, source, branch = '' } = restore;
  const from = excerpt(source?.title ?? baseName(snapshotPath), 80);
  if (!taken) {
    const notice = t(
      'The hand-off from “{0}” waits for a session on the branch {1}, so this one starts empty.',
      from,
      branch,
    );
    return { parts: [], leftOut: 0, snapshotPath, notices: [notice] };
  }
  const injection = afterClear(handoff, snapshotPath, await searchAdvice(setup));
  if (part === 1 && injection.parts.length > 1)
    await writeReceivedHandoff(setup.state, sessionId, handoff).catch(report);
  return { ...injection, snapshotPath, notices: [t('Context Guard delivered the hand-off from “{0}”.', from)] };
}

function leftOutNotice({ leftOut, snapshotPath }: Delivery): string[] {
  if (leftOut === 0) return [];
  return [
    t('Decisions and dead ends that did not fit into the context: {0}. Review the summary to shorten it.', leftOut),
    ...(snapshotPath === undefined ? [] : [t('The whole snapshot is in {0}.', snapshotPath)]),
  ];
}

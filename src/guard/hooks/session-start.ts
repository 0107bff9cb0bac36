import { takeRestore } from '../../session/waiting-restore';
import { afterClear, type Injection } from '../injection';
import type { HookCall } from './call';
import { putBack } from './put-back';

/** Prints this hook's part of the state after a compaction, or of a restore that waits for this session. */
export async function sessionStart(call: HookCall): Promise<string | undefined> {
  const { input, part, report } = call;
  const injection = input.source === 'compact' ? await putBack(call) : await waitingRestore(call);
  const additionalContext = injection?.parts[part - 1];
  const warning = part === 1 ? injection?.warning : undefined;
  if (warning !== undefined) await report(warning);
  const systemMessage = [warning, ...(injection?.notices ?? [])].filter(Boolean).join(' ');
  if (additionalContext === undefined && systemMessage === '') return undefined;
  return JSON.stringify({
    ...(additionalContext && { hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext } }),
    ...(systemMessage && { systemMessage }),
  });
}

async function waitingRestore({ input, session, setup }: HookCall): Promise<Injection | undefined> {
  const { id: sessionId, project } = session;
  if ((input.source !== 'clear' && input.source !== 'startup') || project === undefined) return undefined;
  const restore = await takeRestore(setup, { sessionId, project, isCleared: input.source === 'clear' });
  return restore && afterClear(restore.handoff, restore.snapshotPath);
}

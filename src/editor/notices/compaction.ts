import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { renderSummary } from '../../document/render';
import type { Follower } from '../../following/follower';
import { checkGuard } from '../../guard/check';
import { t } from '../../l10n/t';
import { lastAudit, type Audit } from '../../session/audit';
import type { SessionStatus } from '../../session/status';
import { readLastSnapshot } from '../../state/last-snapshot';
import { missingItems } from '../../views/audit';
import { compactionNotice, missingPrompt, statePrompt, type Delivery } from '../../views/notices';
import { runCommand } from '../commands';
import type { Button } from '../messages';
import type { Parts } from '../parts';
import { save } from '../summary/saving';
import { isFirstTime } from './once';

/** Claude Code writes the boundary, the summary and the hooks' text one after another, within moments. */
const SETTLE_MS = 400;
const MOST_ROUNDS = 10;

/** After a compaction: the goal, the next step, whether the state arrived, and what Claude's summary dropped. */
export async function tellCompaction(parts: Parts, follower: Follower, named: (text: string) => string): Promise<void> {
  const { messages, configuration } = parts;
  const guard = await checkGuard(configuration.setup(), follower.session.project, { isQuick: true });
  const status = await settled(follower, guard.works);
  if (!status || !(await isFirstTime(parts, status.session.id, `${status.segment.id}-compacted`))) return;
  const audit = await lastAudit(status, configuration.setup());
  if (!audit) return;

  const delivery: Delivery = status.segment.holdsState ? 'arrived' : guard.isOn ? 'missing' : 'notExpected';
  const copy = (label: string, text: string): Button => [
    label,
    async () => {
      await vscode.env.clipboard.writeText(text);
      messages.inform(t('Copied. Paste it into Claude Code with your next prompt.'));
    },
  ];
  const text = named(compactionNotice(audit, delivery));
  if (delivery === 'missing') {
    await saveIfHookDidNot(parts, status, audit).catch(messages.record);
    const check: Button = [t('Check the guard'), () => runCommand('guardStatus', status.session)];
    messages.warn(text, copy(t('Copy the state'), statePrompt(audit)), check);
    return;
  }
  const offersGuard = !guard.isOn && (await isFirstTime(parts, 'guard-offered', 'compaction'));
  messages.inform(
    text,
    missingItems(audit).length > 0 && copy(t('Copy the missing'), missingPrompt(audit)),
    audit.items.some(({ isKept }) => !isKept) && [t('Show which'), () => runCommand('showAudit', status.session)],
    offersGuard && [t('Turn on guard'), () => runCommand('guardOn', status.session)],
  );
}

/** The status once the compaction's records have stopped coming, or a hook's text has had its time to arrive. */
async function settled(follower: Follower, doHooksRun: boolean): Promise<SessionStatus | undefined> {
  for (let round = 1; ; round++) {
    await sleep(SETTLE_MS);
    const reading = await follower.refresh();
    if (reading.kind !== 'read') return undefined;
    const { segment } = reading.status;
    const awaitsHook = doHooksRun && !segment.holdsState;
    if ((segment.hasClaudeSummary && !awaitsHook) || round === MOST_ROUNDS) return reading.status;
  }
}

async function saveIfHookDidNot(parts: Parts, status: SessionStatus, audit: Audit): Promise<void> {
  const { state, preferences } = parts.configuration.setup();
  const last = await readLastSnapshot(state, status.session.id);
  if (last && last.reach >= audit.reach) return;
  const trigger = audit.compaction.trigger === 'auto' ? 'auto-compact' : 'pre-compact';
  await save(parts, { ...status, health: undefined }, renderSummary(audit.summary, preferences.summaryBudget), trigger);
}

import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { renderSummary } from '../../document/render';
import type { Follower } from '../../following/follower';
import { checkGuard } from '../../guard/check';
import { t } from '../../l10n/t';
import { lastAudit, type Audit } from '../../session/audit';
import type { SessionStatus } from '../../session/status';
import { readLastSnapshot } from '../../state/last-snapshot';
import { notPutBack } from '../../views/audit';
import { compactionNotice, standingPrompt, type Delivery } from '../../views/notices';
import { runCommand } from '../commands';
import type { Button } from '../messages';
import type { Parts } from '../parts';
import { save } from '../summary/saving';
import { isFirstTime } from './once';

/** Claude Code writes the hooks' text within moments of its summary. */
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
  const copy: Button | false = notPutBack(audit).length > 0 && [
    t('Copy notes for Claude'),
    async () => {
      await vscode.env.clipboard.writeText(standingPrompt(audit));
      messages.inform(t('Copied. Paste it into Claude Code with your next prompt.'));
    },
  ];
  const text = named(compactionNotice(audit, delivery));
  if (delivery === 'missing') {
    await saveIfHookDidNot(parts, status, audit).catch(messages.record);
    messages.warn(text, copy, [t('Check the guard'), () => runCommand('guardStatus', status.session)]);
    return;
  }
  const offersGuard = !guard.isOn && (await isFirstTime(parts, 'guard-offered', 'compaction'));
  messages.inform(
    text,
    copy,
    audit.lines.length > 0 && [t('Details'), () => runCommand('showAudit', status.session)],
    // With the guard on, a line stays out only if it did not fit.
    guard.isOn && copy && [t('Review summary'), () => runCommand('reviewSummary', status.session)],
    offersGuard && [t('Turn on guard'), () => runCommand('guardOn', status.session)],
  );
}

/** The status once the hooks' text has arrived, or has had its time to. */
async function settled(follower: Follower, doHooksRun: boolean): Promise<SessionStatus | undefined> {
  for (let round = 1; ; round++) {
    await sleep(SETTLE_MS);
    const reading = await follower.refresh();
    if (reading.kind !== 'read') return undefined;
    const awaitsHook = doHooksRun && !reading.status.segment.holdsState;
    if (!awaitsHook || round === MOST_ROUNDS) return reading.status;
  }
}

async function saveIfHookDidNot(parts: Parts, status: SessionStatus, audit: Audit): Promise<void> {
  const { state, preferences } = parts.configuration.setup();
  const last = await readLastSnapshot(state, status.session.id);
  if (last && last.reach >= audit.reach) return;
  const trigger = audit.compaction.trigger === 'auto' ? 'auto-compact' : 'pre-compact';
  await save(parts, { ...status, health: undefined }, renderSummary(audit.summary, preferences.summaryBudget), trigger);
}

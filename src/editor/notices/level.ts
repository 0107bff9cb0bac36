import * as vscode from 'vscode';
import { isGuardOn } from '../../guard/presence';
import { assess } from '../../health/assess';
import { asksToCompact, levelNotice } from '../../health/notice';
import { thresholdsOf } from '../../health/thresholds';
import { t } from '../../l10n/t';
import { glanceAt } from '../../session/glance';
import type { SessionStatus } from '../../session/status';
import { claimNotice, muteSession } from '../../state/notices';
import { runCommand } from '../commands';
import { changeSetting } from '../configuration';
import type { Parts } from '../parts';
import { isFirstTime } from './once';

/** The status bar cuts off the end of a long message. */
const PASSING_NAME_CHARS = 16;

/** At the end of a turn: 🔴 as a question once compacting is worth it, and any other level in passing. */
export async function tellLevel(
  parts: Parts,
  status: SessionStatus,
  named: (text: string, nameChars?: number) => string,
): Promise<void> {
  const { messages, configuration } = parts;
  const setup = configuration.setup();
  const { session, segment, health, settings } = status;
  const glance = glanceAt(status);
  if (!setup.preferences.notices || !(await claimNotice(setup, session.id, glance))) return;
  const text = levelNotice(health, glance.freeable, 'editor');
  if (!asksToCompact(health, glance.freeable)) {
    messages.mention(named(text, PASSING_NAME_CHARS));
    return;
  }

  const offersGuard = !isGuardOn(settings) && (await isFirstTime(parts, 'guard-offered', 'red'));
  const relaxed = assess(
    segment.counts,
    thresholdsOf({ ...setup.preferences, preset: 'relaxed' }),
    health.context.window,
  );
  messages
    .untilWithdrawn(session.id)
    .warn(
      named(text),
      [t('Compact'), () => runCommand('compactSession', session)],
      relaxed.level !== 'red' && [t('Relax limits'), () => relax(parts)],
      [t('Stop asking'), () => stopAsking(parts, session.id)],
      offersGuard && [t('Turn on guard'), () => runCommand('guardOn', session)],
    );
}

async function relax({ messages }: Parts): Promise<void> {
  await changeSetting('preset', 'relaxed');
  messages.inform(t('The limits are now relaxed, for all your sessions.'), [
    t('Settings'),
    () => runCommand('openSettings'),
  ]);
}

async function stopAsking({ configuration }: Parts, sessionId: string): Promise<void> {
  const choices = [
    { label: t('In this session'), stop: () => muteSession(configuration.setup().state, sessionId) },
    { label: t('Always'), description: 'contextGuard.notices', stop: () => changeSetting('notices', false) },
  ];
  const picked = await vscode.window.showQuickPick(choices, { title: t('Stop asking, here and in Claude Code') });
  await picked?.stop();
}

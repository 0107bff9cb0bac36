import * as vscode from 'vscode';
import { isGuardOn } from '../../guard/presence';
import { t } from '../../l10n/t';
import type { SessionStatus } from '../../session/status';
import { claimNotice, muteSession } from '../../state/notices';
import { levelNotice } from '../../views/notices';
import { runCommand } from '../commands';
import { changeSetting } from '../configuration';
import type { Parts } from '../parts';
import { isFirstTime } from './once';

/** At the end of a turn: 🟡 in passing, 🔴 as a question. Each level is told once in a segment. */
export async function tellLevel(parts: Parts, status: SessionStatus, named: (text: string) => string): Promise<void> {
  const { messages, configuration } = parts;
  const { state, preferences } = configuration.setup();
  const { session, segment, health, settings } = status;
  if (!preferences.notices || !(await claimNotice(state, session.id, segment.id, health))) return;
  if (health.level !== 'red') {
    messages.mention(named(levelNotice(health)));
    return;
  }

  const offersGuard = !isGuardOn(settings) && (await isFirstTime(parts, 'guard-offered', 'red'));
  messages.warn(
    named(levelNotice(health)),
    [t('Compact'), () => runCommand('compactSession', session)],
    // No preset moves the context's limits, so relaxing would not help there.
    health.context.level !== 'red' && [t('Relax limits'), () => relax(parts)],
    [t('Stop asking'), () => stopAsking(parts, session.id)],
    offersGuard && [t('Turn on guard'), () => runCommand('guardOn', session)],
  );
}

async function relax({ configuration, messages }: Parts): Promise<void> {
  if (configuration.setup().preferences.preset === 'relaxed') return runCommand('openSettings');
  await changeSetting('preset', 'relaxed');
  messages.inform(t('The limits now follow the relaxed preset.'), [t('Settings'), () => runCommand('openSettings')]);
}

async function stopAsking({ configuration }: Parts, sessionId: string): Promise<void> {
  const choices = [
    { label: t('In this session'), stop: () => muteSession(configuration.setup().state, sessionId) },
    { label: t('Always'), description: 'contextGuard.notices', stop: () => changeSetting('notices', false) },
  ];
  const picked = await vscode.window.showQuickPick(choices, { title: t('Stop asking, here and in Claude Code') });
  await picked?.stop();
}

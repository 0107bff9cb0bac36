import * as vscode from 'vscode';
import { shortCommand } from '../../document/prompts';
import type { RenderedSummary } from '../../document/render';
import type { Summary } from '../../document/summary';
import { t } from '../../l10n/t';
import { compactArgument, compactCommand } from '../../notes/compact-command';
import type { SessionStatus } from '../../session/status';
import { relativePath } from '../../text/paths';
import { pauseAdvice } from '../../views/pause';
import { aboutSession } from '../../views/sessions';
import { runCommand, setContext } from '../commands';
import type { Button } from '../messages';
import { focusPanel } from '../panel/commands';
import type { Parts } from '../parts';
import type { Placement, Placer } from './placer';
import { saveIfPossible } from './saving';

/** Copies `/compact` with the summary, saves the snapshot, and places the command where that is safe. */
export async function compactWith(
  parts: Parts,
  placer: Placer,
  status: SessionStatus,
  rendered: RenderedSummary,
): Promise<void> {
  await vscode.env.clipboard.writeText(compactCommand(rendered));
  setContext('hasCopiedCompact', true);
  const saved = await saveIfPossible(parts, status, rendered, 'compact');
  const shortForm = shortFormButton(parts, rendered.summary, saved && relativePath(status.session.project, saved.path));
  const argument = compactArgument(rendered);

  const { session } = status;
  const follower = parts.sessions.monitor.followerOf(session.path);
  const pause = pauseAdvice(status, Date.now());
  const hasEnded = !follower?.live;

  function say(text: string, button?: Button): void {
    const sentences = [hasEnded && t('This session does not seem to be running.'), pause, text];
    parts.messages
      .untilWithdrawn(session.id)
      .inform(
        aboutSession(status, sentences.filter(Boolean).join(' ')),
        pause !== undefined && [t('Start fresh'), () => runCommand('startFresh', session)],
        hasEnded && [t('Resume'), () => runCommand('resumeSession', session)],
        button,
      );
  }

  function tell(placement: Placement): void {
    if (placement === 'placed')
      say(
        t(
          'Press Enter in Claude Code to compact. The line must begin with /compact; if it does not, empty the box and paste twice. What you had typed there comes back afterwards.',
        ),
      );
    else if (placement === 'alreadyPlaced')
      say(
        t(
          "/compact is already in Claude Code's input box, so press Enter there. To use this newer summary, empty the box and choose Place again.",
        ),
        [t('Place again'), async () => tell(await placer.place(session, argument, true))],
      );
    else if (placement === 'busy')
      say(
        t(
          'Claude Code is busy. When it has finished, run Compact session again, or paste twice: /compact with the summary is copied.',
        ),
        shortForm,
      );
    else say(pasteAdvice(), shortForm);
  }

  if (follower?.isInPanel) {
    if (!hasEnded) await focusPanel();
    say(pasteAdvice(true));
  } else tell(await placer.place(session, argument));
}

export function pasteAdvice(isInPanel = false): string {
  if (isInPanel)
    return t("/compact with the summary is copied. Paste it once into the chat's empty input box, and press Enter.");
  return t(
    "/compact with the summary is copied. Paste it into Claude Code's empty input box. In a terminal, paste twice, or Claude Code takes it for an ordinary prompt.",
  );
}

export function shortFormButton({ messages }: Parts, summary: Summary, snapshotPath: string | undefined): Button {
  return [
    t('Copy short form'),
    async () => {
      await vscode.env.clipboard.writeText(shortCommand(summary, snapshotPath));
      messages.inform(t('The short form is copied. Paste it once and press Enter.'));
    },
  ];
}

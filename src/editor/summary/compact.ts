import * as vscode from 'vscode';
import { shortCommand } from '../../document/prompts';
import type { RenderedSummary } from '../../document/render';
import type { Summary } from '../../document/summary';
import { t } from '../../l10n/t';
import { compactArgument, compactCommand } from '../../notes/compact-command';
import type { SessionStatus } from '../../session/status';
import { relativePath } from '../../text/paths';
import { setContext } from '../commands';
import type { Button } from '../messages';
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

  function tell(placement: Placement): void {
    const messages = parts.messages.untilWithdrawn(status.session.id);
    if (placement === 'placed')
      messages.inform(
        t(
          'Press Enter in Claude Code to compact. The line must begin with /compact; if it does not, empty the box and paste twice. What you had typed there comes back afterwards.',
        ),
      );
    else if (placement === 'alreadyPlaced')
      messages.inform(
        t(
          "/compact is already in Claude Code's input box, so press Enter there. To use this newer summary, empty the box and choose Place again.",
        ),
        [t('Place again'), async () => tell(await placer.place(status.session, argument, true))],
      );
    else if (placement === 'busy')
      messages.inform(
        t(
          'Claude Code is busy. When it has finished, run Compact session again, or paste twice: /compact with the summary is copied.',
        ),
        shortForm,
      );
    else messages.inform(pasteAdvice(), shortForm);
  }
  tell(await placer.place(status.session, argument));
}

export function pasteAdvice(): string {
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

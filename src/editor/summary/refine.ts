import * as vscode from 'vscode';
import type { RenderedSummary } from '../../document/render';
import { causeOf } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { refineSummary } from '../../session/refine';
import type { Session } from '../../session/session';
import { requireTrust } from '../commands';
import type { Parts } from '../parts';

/** The summary as Claude improves it, or the local one if that fails. `undefined` if the user cancels. */
export async function refine(
  { configuration, messages }: Parts,
  session: Session,
  local: RenderedSummary,
): Promise<RenderedSummary | undefined> {
  requireTrust();
  const stop = new AbortController();
  const title = t('Claude is refining the summary');
  try {
    return await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title, cancellable: true },
      (_, token) => {
        token.onCancellationRequested(() => stop.abort());
        return refineSummary(session, configuration.setup(), stop.signal);
      },
    );
  } catch (error) {
    if (stop.signal.aborted) return undefined;
    messages.warn(t('This is the local summary, since refining failed. {0}', causeOf(error)));
    return local;
  }
}

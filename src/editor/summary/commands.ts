import * as vscode from 'vscode';
import { causeOf } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { refineSummary } from '../../session/refine';
import type { SessionStatus } from '../../session/status';
import type { RenderedSummary } from '../../summary/render';
import { baseName } from '../../text/paths';
import { registerCommands, requireTrust } from '../commands';
import { activeFile } from '../documents';
import type { Parts } from '../parts';
import { compactWith } from './compact';
import { startFreshWith } from './fresh';
import { pinToSummary } from './pin';
import { Placer } from './placer';
import { Reviews } from './review';
import { save, summaryNow } from './saving';

type Use = (status: SessionStatus, rendered: RenderedSummary) => Promise<void>;

/** The commands that make a summary and do something with it. */
export function registerSummaryCommands(parts: Parts): vscode.Disposable {
  const { sessions, messages, configuration } = parts;
  const [reviews, placer] = [new Reviews(parts), new Placer(parts)];

  /** From a summary under review, a command takes the text as it stands there. Elsewhere it takes a new one. */
  const withSummary =
    (use: Use, { takesEdited = true } = {}) =>
    async (argument: unknown): Promise<void> => {
      const edited = await reviews.read(
        argument instanceof vscode.Uri ? argument : argument ? undefined : activeFile(),
      );
      await sessions.use(edited?.session ?? argument, async (status) => {
        await reviews.flush(status.session);
        await use(status, edited && takesEdited ? edited.rendered : await summaryNow(parts, status));
      });
    };

  async function saveNow(status: SessionStatus, rendered: RenderedSummary): Promise<void> {
    const { path } = await save(parts, status, rendered, 'save');
    messages.inform(t('Saved {0}.', baseName(path)), [
      t('Open'),
      () => vscode.window.showTextDocument(vscode.Uri.file(path)),
    ]);
  }

  async function refine({ session }: SessionStatus, local: RenderedSummary): Promise<void> {
    requireTrust();
    const stop = new AbortController();
    const options = {
      location: vscode.ProgressLocation.Notification,
      title: t('Claude is refining the summary'),
      cancellable: true,
    };
    const refined = await vscode.window.withProgress(options, async (_, token) => {
      token.onCancellationRequested(() => stop.abort());
      return refineSummary(session, configuration.setup(), local, stop.signal).catch((error: unknown) => {
        if (!stop.signal.aborted)
          messages.warn(t('This is the local summary, since refining failed. {0}', causeOf(error)));
        return local;
      });
    });
    if (!stop.signal.aborted) await reviews.open(session, refined);
  }

  return vscode.Disposable.from(
    reviews,
    registerCommands(messages, {
      compactSession: withSummary((status, rendered) => compactWith(parts, placer, status, rendered)),
      startFresh: withSummary((status, rendered) => startFreshWith(parts, status, rendered)),
      saveSnapshot: withSummary(saveNow),
      refineSummary: withSummary(refine),
      reviewSummary: withSummary(({ session }, rendered) => reviews.open(session, rendered), { takesEdited: false }),
      // The editor's menu passes the file that holds the selection, which is no session.
      pinToSummary: (argument) =>
        sessions.use(argument instanceof vscode.Uri ? undefined : argument, (status) => pinToSummary(parts, status)),
    }),
  );
}

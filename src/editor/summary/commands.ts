import * as vscode from 'vscode';
import * as z from 'zod/mini';
import { LASTING_SECTIONS } from '../../document/headings';
import type { RenderedSummary } from '../../document/render';
import { Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import type { SessionStatus } from '../../session/status';
import { pin } from '../../session/user-edits';
import { baseName } from '../../text/paths';
import { aboutSession } from '../../views/sessions';
import { fieldOf, registerCommands, runCommand } from '../commands';
import type { Parts } from '../parts';
import { pickEarlierSession } from '../sessions/picker';
import { activeFile } from '../workspace';
import { compactWith } from './compact';
import { startFreshWith } from './fresh';
import { pinToSummary } from './pin';
import { Placer } from './placer';
import { refine } from './refine';
import { Reviews } from './review';
import { save, summaryNow } from './saving';
import { pickEditsToUndo } from './undo';

const retiredLine = z.object({ section: z.enum(LASTING_SECTIONS), text: z.string() });

type Use = (status: SessionStatus, rendered: RenderedSummary) => Promise<void>;

/** The commands that make a summary and do something with it. */
export function registerSummaryCommands(parts: Parts): vscode.Disposable {
  const { sessions, messages } = parts;
  const [reviews, placer] = [new Reviews(parts), new Placer(parts)];

  async function newSummary(status: SessionStatus): Promise<RenderedSummary> {
    await reviews.flush(status.session);
    return summaryNow(parts, status);
  }

  /** A review's own buttons take its text. So does the palette, unless the tab was merely left open. */
  const withSummary =
    (use: Use) =>
    async (argument: unknown): Promise<void> => {
      const named = argument instanceof vscode.Uri ? await reviews.read(argument) : undefined;
      await sessions.use(argument, async (status) => {
        const { session, segment } = status;
        const edited = named ?? (await reviews.read(activeFile()));
        const isUpToDate = edited?.session.path === session.path && edited.reach === segment.reach;
        const taken = isUpToDate ? edited : named;
        if (taken?.rendered.markdown === '') throw new Problem(t('The summary under review is empty.'));
        await use(status, taken?.rendered ?? (await newSummary(status)));
        if (named && !isUpToDate)
          messages.warn(t('The conversation has gone on since this summary was written.'), [
            t('Review summary'),
            () => runCommand('reviewSummary', session),
          ]);
      });
    };

  async function saveNow(status: SessionStatus, rendered: RenderedSummary): Promise<void> {
    const { path } = await save(parts, status, rendered, 'save');
    messages.inform(aboutSession(status, t('Saved {0}.', baseName(path))), [
      t('Open'),
      () => vscode.window.showTextDocument(vscode.Uri.file(path)),
    ]);
  }

  /** A session with no prompt yet has nothing to hand over, so it receives an earlier one's hand-off. */
  async function startFresh(argument: unknown): Promise<void> {
    const { follower, release } = await sessions.hold(argument);
    const isNew = (await follower.refresh().finally(release)).kind === 'new';
    const source = isNew ? await pickEarlierSession(sessions, follower.session) : follower.session;
    const receiverPid = isNew ? follower.live?.pid : undefined;
    const start = withSummary((status, rendered) => startFreshWith(parts, status, rendered, receiverPid));
    if (source) await start(argument instanceof vscode.Uri ? argument : source);
  }

  async function refineNow(status: SessionStatus, local: RenderedSummary): Promise<void> {
    const refined = await refine(parts, status.session, local);
    if (refined) await reviews.open(status, refined);
  }

  async function pinNow(status: SessionStatus, draft: unknown): Promise<void> {
    // Commands take an open review's text, so that must have the pin too.
    if ((await pinToSummary(parts, status, z.parse(z.optional(z.string()), draft))) && reviews.isOpen(status.session))
      await reviews.offer(status, await newSummary(status));
  }

  async function undoNow(status: SessionStatus): Promise<void> {
    await reviews.flush(status.session);
    if ((await pickEditsToUndo(parts, status)) && reviews.isOpen(status.session))
      await reviews.offer(status, await summaryNow(parts, status));
  }

  async function pinRetired(argument: unknown): Promise<void> {
    const { section, text } = z.parse(retiredLine, fieldOf(argument, 'line'));
    await sessions.use(argument, async (status) => {
      await pin(parts.configuration.setup().state, status.session, section, text);
      await runCommand('refreshSnapshots');
      messages.mention(aboutSession(status, t('Pinned. To take it out, delete its line in Review summary.')));
    });
  }

  return vscode.Disposable.from(
    reviews,
    registerCommands(messages, {
      compactSession: withSummary((status, rendered) => compactWith(parts, placer, status, rendered)),
      startFresh,
      saveSnapshot: withSummary(saveNow),
      refineSummary: withSummary(refineNow),
      reviewSummary: (argument) =>
        sessions.use(argument, async (status) => reviews.open(status, await newSummary(status))),
      undoEdits: (argument) => sessions.use(argument, undoNow),
      pinRetiredLine: pinRetired,
      pinToSummary: (argument) => sessions.use(argument, (status) => pinNow(status, fieldOf(argument, 'draft'))),
    }),
  );
}

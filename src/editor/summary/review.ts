import { dirname } from 'node:path';
import * as vscode from 'vscode';
import type { RenderedSummary } from '../../document/render';
import { readText } from '../../files/if-present';
import { t } from '../../l10n/t';
import { adoptReview, offerForReview } from '../../session/review';
import { Session } from '../../session/session';
import type { SessionStatus } from '../../session/status';
import {
  existingReviewDocument,
  isReviewDocument,
  readReview,
  reviewDocumentPath,
  writeReview,
  type Review,
} from '../../state/reviews';
import { runCommand } from '../commands';
import type { Parts } from '../parts';
import { SourceLinks } from './source-links';

const SELECTOR = { scheme: 'file', pattern: '**/context-guard/reviews/*/*session-summary.md' };

interface Edited {
  session: Session;
  reach: number;
  rendered: RenderedSummary;
}

/** Summaries that are open for editing. Each is a real file, so undo, auto-save and hot exit all work. */
export class Reviews implements vscode.Disposable {
  private readonly listeners: vscode.Disposable;
  /** What a document was when typing began. Another window may offer a newer summary in its file since. */
  private readonly typedOver = new WeakMap<vscode.TextDocument, Promise<Review | undefined>>();

  constructor(private readonly parts: Parts) {
    const links = new SourceLinks(parts, (document) => this.reviewOf(document));
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidChangeTextDocument((change) => this.noteChange(change)),
      vscode.workspace.onDidSaveTextDocument((document) => this.noteSave(document).catch(parts.messages.report)),
      links,
      vscode.languages.registerInlayHintsProvider(SELECTOR, links),
      vscode.languages.registerCodeLensProvider(SELECTOR, { provideCodeLenses: actionLenses }),
    );
  }

  /** Stores what is typed but not saved, so that the next summary of the session has it. */
  async flush(session: Session): Promise<void> {
    const document = this.documentOf(session);
    if (document?.isDirty) await this.adopt(document);
  }

  isOpen(session: Session): boolean {
    return this.documentOf(session) !== undefined;
  }

  async open(status: SessionStatus, rendered: RenderedSummary): Promise<void> {
    await vscode.window.showTextDocument(await this.offer(status, rendered), { preview: false });
  }

  /** Puts a new summary into the session's review, without showing it. */
  async offer(status: SessionStatus, rendered: RenderedSummary): Promise<vscode.Uri> {
    const setup = this.parts.configuration.setup();
    const { id } = status.session;
    const path = (await existingReviewDocument(setup.state, id)) ?? reviewDocumentPath(setup.state, id, status.title);
    const [document, text] = [this.documentOf(status.session), `${rendered.markdown}\n`];
    await this.flush(status.session);
    // Only the six sections are carried into a new summary, so what else the user wrote is kept beside it.
    const [old, offered] = [document?.getText() ?? (await readText(path)), await readReview(setup.state, path)];
    if (old && old.trim() !== offered?.markdown) await setup.state.writeText(`${path}.${Date.now()}.bak`, old);
    const review = await offerForReview(status, setup, rendered);
    if (document) {
      this.typedOver.set(document, Promise.resolve(review));
      const edit = new vscode.WorkspaceEdit();
      edit.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), text);
      await vscode.workspace.applyEdit(edit);
      await document.save();
    } else await setup.state.writeText(path, text);
    return vscode.Uri.file(path);
  }

  /** The session and the edited summary, if this is a summary under review. */
  async read(uri: vscode.Uri | undefined): Promise<Edited | undefined> {
    const document = vscode.workspace.textDocuments.find((one) => one.uri.toString() === uri?.toString());
    return document && this.adopt(document);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private noteChange({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (!isReviewDocument(document.uri.fsPath)) return;
    if (!document.isDirty && contentChanges.length > 0) this.typedOver.delete(document);
    if (document.isDirty && !this.typedOver.has(document))
      this.typedOver.set(
        document,
        this.reviewOf(document).catch(() => undefined),
      );
  }

  /** The file now holds this window's text, whichever summary it held before. */
  private async noteSave(document: vscode.TextDocument): Promise<void> {
    const review = await this.typedOver.get(document);
    if (review) await writeReview(this.parts.configuration.setup().state, review);
    await this.adopt(document);
  }

  private async adopt(document: vscode.TextDocument): Promise<Edited | undefined> {
    const review = await this.reviewOf(document);
    if (!review) return undefined;
    const rendered = await adoptReview(review, this.parts.configuration.setup(), document.getText());
    const session = new Session(review.sessionId, review.transcript, review.project);
    if (rendered.deletedOwn > 0)
      this.parts.messages.warn(
        t('This deletes all your rules and pins ({0}) from every later summary.', rendered.deletedOwn),
        [t('Undo my edits'), () => runCommand('undoEdits', session)],
      );
    return { session, reach: review.reach, rendered };
  }

  private async reviewOf(document: vscode.TextDocument): Promise<Review | undefined> {
    if (vscode.languages.match(SELECTOR, document) === 0) return undefined;
    return (
      (await this.typedOver.get(document)) ?? readReview(this.parts.configuration.setup().state, document.uri.fsPath)
    );
  }

  private documentOf(session: Session): vscode.TextDocument | undefined {
    const { fsPath } = vscode.Uri.file(reviewDocumentPath(this.parts.configuration.setup().state, session.id));
    return vscode.workspace.textDocuments.find(
      ({ uri }) => uri.scheme === 'file' && isReviewDocument(uri.fsPath) && dirname(uri.fsPath) === dirname(fsPath),
    );
  }
}

/** Above a summary under review, what can be done with it. */
function actionLenses({ uri }: vscode.TextDocument): vscode.CodeLens[] {
  const top = new vscode.Range(0, 0, 0, 0);
  return Object.entries({
    compactSession: t('Compact with this summary'),
    startFresh: t('Start fresh from it'),
    saveSnapshot: t('Save snapshot'),
  }).map(([name, title]) => new vscode.CodeLens(top, { command: `contextGuard.${name}`, title, arguments: [uri] }));
}

import * as vscode from 'vscode';
import { readText } from '../../files/if-present';
import { adoptReview, offerForReview } from '../../session/review';
import { Session } from '../../session/session';
import type { SessionStatus } from '../../session/status';
import { readReview, reviewDocumentPath, type Review } from '../../state/reviews';
import type { RenderedSummary } from '../../summary/render';
import type { Parts } from '../parts';
import { actionLenses, sourceLinks } from './review-links';

const SELECTOR = { scheme: 'file', pattern: '**/context-guard/reviews/*/session-summary.md' };

interface Edited {
  session: Session;
  reach: number;
  rendered: RenderedSummary;
}

/** Summaries that are open for editing. Each is a real file, so undo, auto-save and hot exit all work. */
export class Reviews implements vscode.Disposable {
  private readonly listeners: vscode.Disposable;

  constructor(private readonly parts: Parts) {
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidSaveTextDocument((document) => this.adopt(document).catch(parts.messages.report)),
      vscode.languages.registerInlayHintsProvider(SELECTOR, {
        provideInlayHints: async (document) => sourceLinks(document, await this.reviewOf(document)),
      }),
      vscode.languages.registerCodeLensProvider(SELECTOR, { provideCodeLenses: actionLenses }),
    );
  }

  /** Stores what is typed but not saved, so that the next summary of the session has it. */
  async flush(session: Session): Promise<void> {
    const document = this.documentOf(session);
    if (document?.isDirty) await this.adopt(document);
  }

  async open(status: SessionStatus, rendered: RenderedSummary): Promise<void> {
    const setup = this.parts.configuration.setup();
    const path = reviewDocumentPath(setup.state, status.session.id);
    const [document, text] = [this.documentOf(status.session), `${rendered.markdown}\n`];
    await this.flush(status.session);
    // Only the six sections are carried into a new summary, so what else the user wrote is kept beside it.
    const [old, offered] = [document?.getText() ?? (await readText(path)), await readReview(setup.state, path)];
    if (old && old.trim() !== offered?.markdown) await setup.state.writeText(`${path}.${Date.now()}.bak`, old);
    await offerForReview(status, setup, rendered);
    if (document) {
      const edit = new vscode.WorkspaceEdit();
      edit.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), text);
      await vscode.workspace.applyEdit(edit);
      await document.save();
    } else await setup.state.writeText(path, text);
    await vscode.window.showTextDocument(vscode.Uri.file(path), { preview: false });
  }

  /** The session and the edited summary, if this is a summary under review. */
  async read(uri: vscode.Uri | undefined): Promise<Edited | undefined> {
    const document = vscode.workspace.textDocuments.find((one) => one.uri.toString() === uri?.toString());
    return document && this.adopt(document);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async adopt(document: vscode.TextDocument): Promise<Edited | undefined> {
    const review = await this.reviewOf(document);
    if (!review) return undefined;
    const rendered = await adoptReview(review, this.parts.configuration.setup(), document.getText());
    return { session: new Session(review.sessionId, review.transcript, review.project), reach: review.reach, rendered };
  }

  private async reviewOf(document: vscode.TextDocument): Promise<Review | undefined> {
    if (vscode.languages.match(SELECTOR, document) === 0) return undefined;
    return readReview(this.parts.configuration.setup().state, document.uri.fsPath);
  }

  private documentOf(session: Session): vscode.TextDocument | undefined {
    const { fsPath } = vscode.Uri.file(reviewDocumentPath(this.parts.configuration.setup().state, session.id));
    return vscode.workspace.textDocuments.find(({ uri }) => uri.scheme === 'file' && uri.fsPath === fsPath);
  }
}

import { basename, dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { listFolder } from '../files/if-present';
import { excerpt } from '../text/excerpt';
import type { SharedState } from './shared-state';

const DOCUMENT = 'session-summary.md';
const TITLE_CHARS = 30;

const review = z.object({
  sessionId: z.string(),
  transcript: z.string(),
  project: z.optional(z.string()),
  time: z.string(),
  /** How far into the transcript the summary reaches. With none on record, it counts as out of date. */
  reach: z.catch(z.number(), 0),
  /** The summary as it was offered. What differs in the document is the user's doing. */
  markdown: z.string(),
  /** Each item's text, with the transcript line that it comes from. */
  sources: z.array(z.tuple([z.string(), z.number()])),
  /** The texts of the lines that are older than the last compaction. */
  earlier: z.optional(z.array(z.string())),
  /** Each edit that the summary already had, by its name and time. */
  edits: z.optional(z.array(z.string())),
});

/** What stands behind a summary that is open for editing. It outlives a reload of the window. */
export type Review = z.infer<typeof review>;

/** The file's name begins with the session's title, since the tab shows only that name. */
export function reviewDocumentPath(state: SharedState, sessionId: string, title = ''): string {
  const words = excerpt(title.replace(/[^\p{L}\p{N}]+/gu, ' '), TITLE_CHARS).replace('…', '');
  return join(state.pathOf(['reviews', sessionId]), words === '' ? DOCUMENT : `${words} - ${DOCUMENT}`);
}

/** The document that a session has already, under whichever title. */
export async function existingReviewDocument(state: SharedState, sessionId: string): Promise<string | undefined> {
  const folder = state.pathOf(['reviews', sessionId]);
  const name = (await listFolder(folder)).find(isReviewDocument);
  return name && join(folder, name);
}

export function isReviewDocument(path: string): boolean {
  return path.endsWith(DOCUMENT);
}

export function writeReview(state: SharedState, opened: Review): Promise<void> {
  return state.write(['reviews', opened.sessionId, 'offered'], opened);
}

/** `undefined` for any file that is not a summary under review. */
export async function readReview(state: SharedState, documentPath: string): Promise<Review | undefined> {
  if (!isReviewDocument(documentPath)) return undefined;
  return state.read(['reviews', decodeURIComponent(basename(dirname(documentPath))), 'offered'], review);
}

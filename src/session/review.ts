import { parseSummary } from '../document/parse';
import { keyFileText, type RenderedSummary } from '../document/render';
import { emptySummary, ITEM_SECTIONS } from '../document/summary';
import { redact } from '../secrets/redact';
import { batchName, writeEditBatch } from '../state/edit-log';
import { writeReview, type Review } from '../state/reviews';
import { editsBetween } from '../summary/edits';
import { printable } from '../text/excerpt';
import type { Setup } from './setup';
import type { SessionStatus } from './status';

/** Remembers the summary that the user is about to edit. */
export async function offerForReview(
  { session, segment }: SessionStatus,
  setup: Setup,
  { markdown, summary }: RenderedSummary,
): Promise<Review> {
  const items = [
    ...ITEM_SECTIONS.flatMap((section) => summary[section]),
    ...summary.keyFiles.map((file) => ({ text: keyFileText(file), line: file.line })),
  ];
  const review = {
    sessionId: session.id,
    transcript: session.path,
    project: session.project,
    time: new Date().toISOString(),
    reach: segment.reach,
    markdown,
    sources: items.flatMap(({ text, line }): Review['sources'] => (line === null ? [] : [[text, line]])),
  };
  await writeReview(setup.state, review);
  return review;
}

/** Takes the user's own version of a summary, word for word, and remembers what they changed for later ones. */
export async function adoptReview(review: Review, setup: Setup, text: string): Promise<RenderedSummary> {
  const markdown = printable(await redact(text)).trim();
  const [offered, edited] = [parseSummary(review.markdown) ?? emptySummary(), parseSummary(markdown)];
  // One batch for the whole review, so that each save replaces the one before it.
  const name = batchName(new Date(review.time), 'review');
  const edits = {
    transcript: review.transcript,
    editedAt: Date.now(),
    ...editsBetween(offered, edited ?? offered, markdown),
  };
  await writeEditBatch(setup.state, review.sessionId, name, edits);
  return { markdown, summary: edited ?? offered, isOverBudget: false };
}

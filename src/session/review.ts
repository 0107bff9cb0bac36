import { proseAround } from '../document/blocks';
import { parseSummary } from '../document/parse';
import { renderSummary, type RenderedSummary } from '../document/render';
import { isUsersOwn, type Summary } from '../document/summary';
import { redact } from '../secrets/redact';
import { batchName, readEditBatches, writeEditBatch } from '../state/edit-log';
import { writeReview, type Review } from '../state/reviews';
import { changesOf, editsBetween, unformatted } from '../summary/edits';
import { fold } from '../summary/fold';
import { printable } from '../text/excerpt';
import { Session } from './session';
import type { Setup } from './setup';
import type { SessionStatus } from './status';
import { editsOf, type SessionEdits } from './user-edits';

export interface AdoptedReview extends RenderedSummary {
  /** How many of the user's pins and rules it newly deletes, if none of them is left. */
  deletedOwn: number;
}

const stampOf = ({ name, editedAt }: SessionEdits['edits'][number]): string => `${name} ${editedAt}`;

/** Remembers the summary that the user is about to edit. */
export async function offerForReview(
  { session, segment }: SessionStatus,
  setup: Setup,
  { markdown, summary }: RenderedSummary,
): Promise<Review> {
  const review = {
    sessionId: session.id,
    transcript: session.path,
    project: session.project,
    time: new Date().toISOString(),
    reach: segment.reach,
    markdown,
    sources: summary.flatMap(({ text, line }): Review['sources'] => (line === null ? [] : [[text, line]])),
    earlier: summary.filter(({ isEarlier }) => isEarlier).map(({ text }) => text),
    edits: (await editsOf(setup.state, session)).edits.map(stampOf),
  };
  await writeReview(setup.state, review);
  return review;
}

/** Remembers what the user changed in a review, and gives its text with any edit that was made elsewhere since. */
export async function adoptReview(review: Review, setup: Setup, text: string): Promise<AdoptedReview> {
  const { sessionId, transcript, project } = review;
  const markdown = printable(await redact(text)).trim();
  const offered = parseSummary(review.markdown) ?? [];
  const edits = editsBetween(offered, markdown);
  // One batch for the whole review, so that each save replaces the one before it.
  const name = batchName(new Date(review.time), 'review');
  const stored = (await readEditBatches(setup.state, sessionId)).get(name);
  const isAsStored = JSON.stringify([stored?.added, stored?.removed]) === JSON.stringify([edits.added, edits.removed]);
  if (!isAsStored) await writeEditBatch(setup.state, sessionId, name, { transcript, editedAt: Date.now(), ...edits });

  const own = offered.filter(isUsersOwn);
  const isDeleted = (line: Summary[number]): boolean =>
    edits.removed.some((entry) => entry.text === line.text) &&
    !edits.added.some(({ replaces }) => replaces === line.text);
  const deletedOwn = !isAsStored && own.every(isDeleted) ? own.length : 0;
  const others = (await editsOf(setup.state, new Session(sessionId, transcript, project))).edits.filter(
    (edit) => edit.name !== name && !(review.edits?.includes(stampOf(edit)) ?? edit.editedAt < Date.parse(review.time)),
  );
  return { ...withOtherEdits(markdown, review, others), deletedOwn };
}

/** The user's text stays word for word, unless a formatter has changed a line or other edits have to go in. */
function withOtherEdits(markdown: string, review: Review, others: SessionEdits['edits']): RenderedSummary {
  const asOffered = new Map((parseSummary(review.markdown) ?? []).map(({ text }) => [unformatted(text), text]));
  const typed = parseSummary(markdown) ?? [];
  const restored = typed.map((line) => {
    const text = asOffered.get(unformatted(line.text)) ?? line.text;
    return { ...line, text, isEarlier: review.earlier?.includes(text) };
  });
  const isAsTyped = others.length === 0 && restored.every(({ text }, index) => text === typed[index]?.text);
  if (isAsTyped || markdown === '') return { markdown, summary: restored, isOverBudget: false };

  const goal = others.flatMap(({ added }) => added).findLast(({ section }) => section === 'goal');
  const lines = fold(restored, others.flatMap(changesOf)).filter(({ section }) => !goal || section !== 'goal');
  const rendered = renderSummary(goal ? [{ ...goal, source: 'pin', line: null }, ...lines] : lines, Infinity);
  return { ...rendered, markdown: [rendered.markdown, ...proseAround(markdown)].join('\n\n') };
}

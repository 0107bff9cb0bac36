import type { Line } from '../document/line';
import { renderSummary, type RenderedSummary } from '../document/render';
import type { Summary } from '../document/summary';
import { causeOf } from '../l10n/problem';
import type { Notes } from '../notes/block';
import { redactValues } from '../secrets/redact-values';
import type { Edits } from '../summary/edits';
import { sectionsFrom, withEdits, type History } from '../summary/history';
import { oneLine } from '../text/excerpt';
import type { OnProgress } from '../transcript/pass';
import { historyReaderOf } from './history/reader';
import type { Session } from './session';
import type { Setup } from './setup';
import { editsOf } from './user-edits';

export interface SessionSummary extends RenderedSummary {
  /** The lines of Pending that outlast a compaction: an unfinished request, and work in the background. */
  openWork: Line[];
  /** Edits of the user's that could not be taken over, each with its cause. */
  problems: string[];
}

interface Options {
  onProgress?: OnProgress;
  /** The notes of a compaction that Claude Code has not written to the transcript yet. */
  notes?: Notes;
}

/** The session's summary now: what the transcript shows, redacted, with the user's pins and edits. */
export async function summarise(
  session: Session,
  setup: Setup,
  { onProgress, notes }: Options = {},
): Promise<SessionSummary> {
  const fold = await historyReaderOf(session, setup).read(onProgress);
  // Edits that cannot be read must not cost the user the summary.
  const { edits, problems } = await editsOf(setup.state, session, fold.ancestors).catch((error: unknown) => ({
    edits: [],
    problems: [causeOf(error)],
  }));
  const { summary, openWork } = await summaryOfHistory(await fold.now(notes), edits, fold.title?.text);
  return { ...renderSummary(summary, setup.preferences.summaryBudget), openWork, problems };
}

/** Edits come after redaction, because the user made them on redacted text. */
export async function summaryOfHistory(
  history: History,
  edits: Edits[],
  sessionTitle?: string,
): Promise<{ summary: Summary; openWork: Line[] }> {
  const clean = (line: Line): Line => ({ ...line, text: oneLine(line.text).normalize() });
  const found = sectionsFrom(history);
  const { lines, open, goal, title } = await redactValues({
    lines: found.summary.map(clean),
    open: found.openWork.map(clean),
    goal: history.goal,
    title: sessionTitle && oneLine(sessionTitle),
  });
  const summary = withEdits(lines, goal, edits, title);
  const openWork = summary.filter((line) => line.section === 'pending' && open.some(({ text }) => text === line.text));
  return { summary, openWork };
}

import { LASTING_SECTIONS } from '../document/headings';
import { plainWords, type Line } from '../document/line';
import { isUsersOwn, linesIn, type Summary } from '../document/summary';
import { Pace } from '../files/pace';
import { outlookIn, type Outlook } from '../notes/claude-summary';
import { redactValues } from '../secrets/redact-values';
import { keptBy } from '../summary/audit';
import type { History } from '../summary/history';
import type { EventOf } from '../transcript/events';
import { HistoryReader } from './history/reader';
import { segmentIdAfter, type EndedSegment } from './history/segments';
import type { Session } from './session';
import type { Setup } from './setup';
import type { SessionStatus } from './status';
import { summaryOfHistory } from './summarise';
import { editsOf } from './user-edits';

export interface AuditedLine extends Line {
  /** An estimate, from matching words. */
  isKept: boolean;
  /** The transcript shows that our own text brought it into the new context. */
  isPutBack: boolean;
}

/** What one compaction did to the pins, rules and notes from before it. */
export interface Audit {
  compaction: EventOf<'compaction'>;
  /** The offset of the last prompt before it. */
  reach: number;
  /** The summary just before it. */
  summary: Summary;
  outlook: Outlook;
  lines: AuditedLine[];
}

interface Recorded {
  compaction: EventOf<'compaction'>;
  claudeSummary: string;
  reach: number;
  before: History;
  after: History;
}

/** Audits each compaction from `fromOffset` on whose summary has been written. */
export async function auditCompactions(session: Session, setup: Setup, fromOffset = 0): Promise<Audit[]> {
  const recorded = new Map<number, Recorded>();
  const carried = new Map<string, string>();
  const noteCarried = ({ id, turns }: Pick<EndedSegment, 'id' | 'turns'>): void => {
    const steps = turns.flatMap((turn) => turn.steps);
    carried.set(id, steps.flatMap((step) => (step.kind === 'carried' ? [plainWords(step.markdown)] : [])).join(' '));
  };
  const reader = new HistoryReader(session, setup, async (segment, before, after) => {
    const { compaction, claudeSummary, turns } = segment;
    if (compaction.at.offset < fromOffset || !claudeSummary) return;
    noteCarried(segment);
    const reach = turns.flatMap(({ steps }) => steps).findLast(({ kind }) => kind === 'message')?.at.offset ?? 0;
    recorded.set(compaction.at.line, {
      compaction,
      claudeSummary: claudeSummary.text,
      reach,
      before: await before(),
      after,
    });
  });
  const fold = await reader.read();
  noteCarried(fold.segments.open);
  const { edits } = await editsOf(setup.state, session, fold.ancestors).catch(() => ({ edits: [] }));

  const audits: Audit[] = [];
  const pace = new Pace();
  for (const { compaction, claudeSummary, reach, before, after } of recorded.values()) {
    const time = Date.parse(compaction.at.timestamp ?? '') || Infinity;
    const editsThen = edits.filter(({ name }) => parseInt(name, 10) <= time);
    const { summary } = await summaryOfHistory(before, editsThen, fold.title?.text);
    const retired = (await summaryOfHistory(after, editsThen)).summary.filter((line) => line.retired !== undefined);
    const [isKept, ourText] = [keptBy(claudeSummary), carried.get(segmentIdAfter(compaction)) ?? ''];
    const lines: AuditedLine[] = [];
    for (const line of LASTING_SECTIONS.flatMap((section) => linesIn(summary, section)).filter(isAudited)) {
      if (pace.isDue) await pace.rest();
      const reason = retired.find(({ text }) => text === line.text)?.retired;
      lines.push({
        ...line,
        retired: reason,
        isKept: isKept(line.text),
        isPutBack: ourText.includes(plainWords(line.text)),
      });
    }
    audits.push({ compaction, reach, summary, outlook: await redactValues(outlookIn(claudeSummary)), lines });
  }
  return audits;
}

/** The audit of the compaction that opened the present segment. */
export async function lastAudit({ session, segment }: SessionStatus, setup: Setup): Promise<Audit | undefined> {
  return segment.opening && (await auditCompactions(session, setup, segment.opening.at.offset)).at(-1);
}

/** Our own quotations of the segment are only a draft, which Claude's summary is free to replace. */
function isAudited(line: Line): boolean {
  return isUsersOwn(line) || (line.source === 'noted' && line.isEarlier === true);
}

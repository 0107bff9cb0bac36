import { carriedState } from '../document/own-text';
import { KEPT_SECTIONS, type Item, type KeptSection, type Summary } from '../document/summary';
import { Pace } from '../files/pace';
import { keptBy } from '../summary/audit';
import { Ledger } from '../summary/ledger';
import { detached, oneLine } from '../text/excerpt';
import type { EventOf, Fold, TranscriptEvent } from '../transcript/events';
import { Tail } from '../transcript/tail';
import type { Session } from './session';
import type { Setup } from './setup';
import type { SessionStatus } from './status';
import { finish } from './summarise';
import { editsOf } from './user-edits';

export interface AuditedItem extends Item {
  section: KeptSection;
  /** An estimate, from matching words. */
  isKept: boolean;
  /** The transcript shows that our own text brought it into the new context. */
  isPutBack: boolean;
}

/** What one compaction did to the decisions and dead ends that were known before it. */
export interface Audit {
  compaction: EventOf<'compaction'>;
  /** The offset of the last prompt before it. */
  reach: number;
  summary: Summary;
  items: AuditedItem[];
}

interface RecordedCompaction {
  compaction: EventOf<'compaction'>;
  reach: number;
  before: Summary;
  claudeSummary?: string;
  carried: string;
}

class CompactionRecorder implements Fold {
  readonly compactions: RecordedCompaction[] = [];
  private readonly ledger = new Ledger();
  private reach = 0;

  constructor(private readonly fromOffset: number) {}

  see(event: TranscriptEvent): void {
    if (event.kind === 'compaction' && event.at.offset >= this.fromOffset) {
      this.compactions.push({ compaction: event, reach: this.reach, before: this.ledger.summary(), carried: '' });
    }
    if (event.kind === 'prompt') this.reach = event.at.offset;
    const last = this.compactions.at(-1);
    if (last && event.kind === 'claudeSummary') last.claudeSummary ??= detached(event.text);
    if (last && (event.kind === 'hookContext' || event.kind === 'localCommand'))
      last.carried += oneLine(carriedState(event) ?? '');
    this.ledger.see(event);
  }
}

/** Audits each compaction from `fromOffset` on whose summary has been written. */
export async function auditCompactions(session: Session, setup: Setup, fromOffset = 0): Promise<Audit[]> {
  const { compactions } = await new Tail(session.path, () => new CompactionRecorder(fromOffset)).read();
  const audits: Audit[] = [];
  const pace = new Pace();
  for (const { compaction, reach, before, claudeSummary, carried } of compactions) {
    if (claudeSummary === undefined) continue;
    const time = Date.parse(compaction.at.timestamp ?? '') || Infinity;
    const summary = await finish(before, await editsOf(setup.state, session, time).catch(() => []));
    const isKept = keptBy(claudeSummary);
    const items: AuditedItem[] = [];
    for (const section of KEPT_SECTIONS) {
      for (const item of summary[section]) {
        if (pace.isDue) await pace.rest();
        items.push({ ...item, section, isKept: isKept(item.text), isPutBack: carried.includes(item.text) });
      }
    }
    audits.push({ compaction, reach, summary, items });
  }
  return audits;
}

/** The audit of the compaction that opened the present segment. */
export async function lastAudit({ session, segment }: SessionStatus, setup: Setup): Promise<Audit | undefined> {
  return segment.opening && (await auditCompactions(session, setup, segment.opening.at.offset)).at(-1);
}

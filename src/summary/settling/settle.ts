import type { Item, KeptSection } from '../../document/summary';
import { textOf, type Finding } from '../findings/finding';
import type { Log } from '../reading/log';
import { improves, repeats } from './repetition';
import { reverses, type Stated } from './reversal';
import { claimOf } from './sameness';

/** A new finding is compared with this many of the latest ones that share each of its terms. */
const NEIGHBOURS = 12;

interface Entry extends Stated {
  stands: boolean;
  /** The later findings that said it again. */
  echoes: Finding[];
}

interface Step {
  replaced: Entry[];
  /** The lists that it was added to. */
  lists: unknown[][];
}

/** Takes the findings in order: duplicates merge, and what was reversed or taken back goes. */
export class Settlement {
  private readonly entries: Entry[] = [];
  private readonly byTerm = new Map<string, Entry[]>();
  private readonly byText = new Map<string, Entry[]>();
  private readonly byAbout = new Map<string, Entry[]>();
  /** What each finding did, so that a rewind can undo it. */
  private readonly steps: Step[] = [];

  constructor(private readonly findings: Log<Finding>) {}

  /** Follows the log as it grows or is rewound, so that making a summary has nothing left to compare. */
  catchUp(): void {
    if (this.steps.length === this.findings.length) return;
    for (const { replaced, lists } of this.steps.splice(this.findings.length)) {
      for (const entry of replaced) entry.stands = true;
      for (const list of lists) list.pop();
    }
    for (const finding of this.findings.slice(this.steps.length)) this.steps.push(this.take(finding));
  }

  sections(): Record<KeptSection, Item[]> {
    const items = (kind: Finding['kind']): Item[] =>
      this.entries
        .filter(({ stands, finding }) => stands && finding.kind === kind)
        .map(({ finding, line, echoes }) => ({
          text: textOf(finding),
          line,
          confirmedAt: [finding, ...echoes].findLast(({ saidAt }) => saidAt)?.saidAt,
        }));
    return { decisions: [...items('rule'), ...items('decision')], doNotRepeat: items('deadEnd') };
  }

  private take(finding: Log<Finding>[number]): Step {
    const step: Step = { replaced: [], lists: [] };
    const fell = (entry: Entry | undefined): void => {
      if (!entry?.stands) return;
      entry.stands = false;
      step.replaced.push(entry);
    };
    const echo = ({ echoes }: Entry): Step => {
      echoes.push(finding);
      return { ...step, lists: [echoes] };
    };
    if (finding.kind === 'cause') return step;
    if (finding.about !== undefined) fell(this.byAbout.get(finding.about)?.at(-1));
    if (finding.isRetraction) return step;

    const text = textOf(finding);
    const isHandedDown = finding.by === 'handoff';
    const twin = this.byText.get(text)?.at(-1);
    // A hand-off repeats old items, so it does not bring back one that was reversed since.
    if (twin && (twin.stands || isHandedDown)) return echo(twin);
    const entry: Entry = {
      finding,
      text,
      line: finding.line,
      claim: claimOf(finding.parts.join(' ')),
      stands: true,
      echoes: [],
    };
    for (const earlier of this.neighboursOf(entry)) {
      if (earlier.stands && reverses(entry, earlier)) fell(earlier);
      else if ((earlier.stands || isHandedDown) && repeats(entry, earlier)) {
        if (!improves(entry, earlier)) return echo(earlier);
        fell(earlier);
      }
    }
    step.lists = [
      this.entries,
      listIn(this.byText, text),
      ...(finding.about === undefined ? [] : [listIn(this.byAbout, finding.about)]),
      ...[...entry.claim.terms].map((term) => listIn(this.byTerm, term)),
    ];
    for (const list of step.lists) list.push(entry);
    return step;
  }

  private neighboursOf({ claim }: Entry): Set<Entry> {
    const neighbours = new Set<Entry>();
    for (const term of claim.terms)
      for (const entry of this.byTerm.get(term)?.slice(-NEIGHBOURS) ?? []) neighbours.add(entry);
    return neighbours;
  }
}

function listIn(lists: Map<string, Entry[]>, key: string): Entry[] {
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  return list;
}

import { wordingOf, type Finding } from '../findings/finding';
import type { Log } from '../reading/log';
import { reverses, type Stated } from './reversal';
import { claimOf, isSameClaim, sharedBy } from './sameness';
import type { Item, KeptSection } from '../summary';

/** A new finding is compared with this many of the latest ones that share each of its terms. */
const NEIGHBOURS = 12;

interface Entry extends Stated {
  line: number;
  stands: boolean;
}

/** Replays the findings in order: duplicates merge, and what was reversed or taken back goes. */
export function settle(findings: Log<Finding>): Record<KeptSection, Item[]> {
  const record = new Settlement();
  for (const finding of findings) if (finding.kind !== 'cause') record.add(finding, finding.line);
  const items = (kind: Finding['kind']): Item[] =>
    record.entries
      .filter((entry) => entry.stands && entry.finding.kind === kind)
      .map(({ text, line }) => ({ text, line }));
  return { decisions: [...items('rule'), ...items('decision')], doNotRepeat: items('deadEnd') };
}

class Settlement {
  readonly entries: Entry[] = [];
  private readonly byTerm = new Map<string, Entry[]>();
  private readonly byText = new Map<string, Entry>();
  private readonly byAbout = new Map<string, Entry>();

  add(finding: Finding, line: number): void {
    const replaced = finding.about === undefined ? undefined : this.byAbout.get(finding.about);
    if (replaced) replaced.stands = false;
    if (finding.isRetraction) return;

    const text = wordingOf(finding);
    const twin = this.byText.get(text);
    // A hand-off repeats old items, so it does not bring back one that was reversed since.
    if (twin && (twin.stands || finding.by === 'handoff')) return;
    const entry: Entry = { finding, text, line, claim: claimOf(finding.parts.join(' ')), stands: true };
    const neighbours = new Set([...entry.claim.terms].flatMap((term) => this.byTerm.get(term) ?? []));
    for (const earlier of neighbours) {
      if (earlier.stands && reverses(entry, earlier)) earlier.stands = false;
      else if ((earlier.stands || finding.by === 'handoff') && repeats(entry, earlier)) {
        if (!improves(entry, earlier)) return;
        earlier.stands = false;
      }
    }
    this.keep(entry);
  }

  private keep(entry: Entry): void {
    this.entries.push(entry);
    this.byText.set(entry.text, entry);
    if (entry.finding.about !== undefined) this.byAbout.set(entry.finding.about, entry);
    for (const term of entry.claim.terms)
      this.byTerm.set(term, [...(this.byTerm.get(term) ?? []).slice(1 - NEIGHBOURS), entry]);
  }
}

function repeats(later: Entry, earlier: Entry): boolean {
  const [a, b] = [later.finding, earlier.finding];
  if ((a.kind === 'deadEnd') !== (b.kind === 'deadEnd')) return false;
  // The items of one hand-off were already told apart.
  if (a.by === 'handoff' && b.by === 'handoff' && later.line === earlier.line) return false;
  if (isSameClaim(later.claim, earlier.claim)) return true;
  return a.by === 'claude' && !a.frame && rewords(later, earlier);
}

/** Claude says one thing in many ways, most of all within a turn: when it sets out, and when it reports. */
function rewords({ claim: { terms }, finding }: Entry, earlier: Entry): boolean {
  const shared = sharedBy(terms, earlier.claim.terms);
  // The same sentence with other names in it is about other things.
  const isParallel = terms.size === earlier.claim.terms.size && terms.size - shared <= 2;
  const hasNewNumber = [...terms].some((term) => /\d/.test(term) && !earlier.claim.terms.has(term));
  if (isParallel || shared < 3) return false;
  if (finding.turn !== earlier.finding.turn) return !hasNewNumber && shared >= terms.size * 0.75;
  return (
    shared >= (earlier.finding.by === 'claude' ? Math.min(terms.size, earlier.claim.terms.size) : terms.size) * 0.55
  );
}

/** Of two near-duplicates the earlier stays, unless the person now says it, or its author says more. */
function improves({ finding, claim }: Entry, earlier: Entry): boolean {
  if (finding.by === 'claude')
    return earlier.finding.by === 'claude' && !earlier.finding.frame && claim.terms.size > earlier.claim.terms.size;
  if (finding.by !== 'user' || earlier.finding.by === 'handoff') return false;
  if (earlier.finding.by === 'claude' || (finding.kind === 'rule' && earlier.finding.kind !== 'rule')) return true;
  return finding.kind === earlier.finding.kind && claim.terms.size > earlier.claim.terms.size;
}

import { HEADINGS, SECTIONS, type Section } from '../document/headings';
import { linesOf } from '../document/render';
import type { Summary } from '../document/summary';
import { levelName } from '../health/wording';
import { currentLanguage, t } from '../l10n/t';
import type { Audit } from '../session/audit';
import { isCurrent, summaryOf, type Snapshot } from '../snapshots/catalog';
import { excerpt, oneLine } from '../text/excerpt';
import { baseName } from '../text/paths';
import { auditLine, verdictOf } from './audit';
import { snapshotGoal, snapshotLight, triggerName } from './snapshots';
import { clockOf, dayName } from './time';

const LABEL_CHARS = 200;
const TOOLTIP_CHARS = 2000;

/** A row of the Snapshots view. All of its texts are plain. */
export interface Row {
  /** Unique among its siblings, and the same after a refresh, so that it stays expanded. */
  key: string;
  label: string;
  description?: string;
  tooltip?: string;
  icon?: string;
  /** Decides which actions the row offers. */
  kind?: 'current' | 'snapshot' | 'waitingRestore' | 'audit';
  snapshot?: Snapshot;
  project?: string;
  /** What a click opens. */
  opens?: { file: string; project?: string } | { transcript: string; line: number };
  children?: () => Row[] | Promise<Row[]>;
  isExpanded?: boolean;
}

const SECTION_ICONS: Record<Section, string> = {
  goal: 'target',
  decisions: 'law',
  done: 'check',
  pending: 'tasklist',
  keyFiles: 'files',
  doNotRepeat: 'circle-slash',
};

type Extras = (snapshot: Snapshot) => Row[];

/** The current snapshot, then the rest by day. `extras` are the rows below a snapshot's sections. */
export function snapshotRows(snapshots: Snapshot[], now: Date, extras: Extras): Row[] {
  const days = new Map<string, Snapshot[]>();
  for (const snapshot of snapshots.filter((one) => !isCurrent(one))) {
    const day = dayName(snapshot.time, now);
    if (!days.get(day)?.push(snapshot)) days.set(day, [snapshot]);
  }
  return [
    ...snapshots.filter(isCurrent).map((snapshot) => snapshotRow(snapshot, extras)),
    ...[...days].map(([day, ofDay], index) => ({
      key: day,
      label: day,
      description: String(ofDay.length),
      icon: 'calendar',
      isExpanded: index === 0,
      children: () => ofDay.map((snapshot) => snapshotRow(snapshot, extras)),
    })),
  ];
}

function snapshotRow(snapshot: Snapshot, extras: Extras): Row {
  const { name, time, facts, path, project } = snapshot;
  const [summary, goal, trigger] = [summaryOf(snapshot), snapshotGoal(snapshot), triggerName(snapshot)];
  const when = isCurrent(snapshot) ? t('Current') : clockOf(time);
  const details = [
    time.toLocaleString(currentLanguage()),
    facts.level && levelName(facts.level),
    trigger,
    facts.branch,
  ];
  return {
    key: name,
    label: `${snapshotLight(snapshot)} ${when}`,
    description: (isCurrent(snapshot) ? [goal, clockOf(time), trigger] : [trigger, goal]).filter(Boolean).join(' · '),
    tooltip: [goal, oneLine(details.filter(Boolean).join(' · ')), name].join('\n'),
    kind: isCurrent(snapshot) ? 'current' : 'snapshot',
    snapshot,
    opens: { file: path },
    children: summary && (() => [...sectionRows(summary, project), ...extras(snapshot)]),
  };
}

function sectionRows(summary: Summary, project: string): Row[] {
  const words = HEADINGS[currentLanguage()];
  return SECTIONS.map((section) => {
    const lines = linesOf(summary, section);
    const heading = { key: section, label: words[section], icon: SECTION_ICONS[section] };
    if (section === 'goal' || lines.length === 0) {
      const { label, tooltip } = textRow(lines[0] ?? words.none, 0);
      return { ...heading, description: label, tooltip };
    }
    const fileRows = (): Row[] =>
      summary.keyFiles.map(({ path, why }, index) => ({
        ...textRow(baseName(path), index),
        description: excerpt(why, LABEL_CHARS),
        tooltip: excerpt(`${path}: ${why}`, TOOLTIP_CHARS),
        icon: 'file',
        opens: { file: path, project },
      }));
    const children = section === 'keyFiles' ? fileRows : (): Row[] => lines.map(textRow);
    return { ...heading, description: String(lines.length), children };
  });
}

function textRow(text: string, index: number): Row {
  return { key: String(index), label: excerpt(text, LABEL_CHARS), tooltip: excerpt(text, TOOLTIP_CHARS) };
}

/** The verdict on a compaction, then each item: first what is lost, last what Claude kept. */
export function auditRows(audit: Audit, transcript: string): Row[] {
  const rank = ({ isKept, isPutBack }: Audit['items'][number]): number => (isKept ? 2 : isPutBack ? 1 : 0);
  const items = audit.items
    .toSorted((a, b) => rank(a) - rank(b))
    .map((item, index) => ({
      ...textRow(`${verdictOf(item)}: ${item.text}`, index),
      icon: ['warning', 'history', 'check'][rank(item)],
      opens: item.line === null ? undefined : { transcript, line: item.line },
    }));
  return [{ ...textRow(auditLine(audit), -1), icon: 'info' }, ...items];
}

import { HEADINGS, SECTIONS, type Section } from '../document/headings';
import type { Line } from '../document/line';
import { isLasting, keyFileOf, linesIn, type Summary } from '../document/summary';
import { levelName } from '../health/wording';
import { currentLanguage, t } from '../l10n/t';
import type { Audit } from '../session/audit';
import type { Session } from '../session/session';
import { isCurrent, summaryOf, type Snapshot } from '../snapshots/catalog';
import { excerpt, oneLine } from '../text/excerpt';
import { baseName } from '../text/paths';
import { auditLine, lostFirst, verdictOf } from './audit';
import { joinFacts } from './sessions';
import { shortName } from './short-name';
import { snapshotGoal, snapshotLight, snapshotTitle, triggerName } from './snapshots';
import { sourceOf } from './sources';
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
  kind?: 'current' | 'snapshot' | 'waitingRestore' | 'audit' | 'retiredLine' | 'lastingLine';
  line?: Line;
  /** The project that a line can be kept for. */
  project?: string;
  session?: Session;
  snapshot?: Snapshot;
  /** The name of a waiting restore. */
  restore?: string;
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
  const hasBranches = new Set(snapshots.flatMap(({ facts }) => facts.branch ?? [])).size > 1;
  const rowOf = (snapshot: Snapshot): Row => snapshotRow(snapshot, hasBranches, extras);
  const days = new Map<string, Snapshot[]>();
  for (const snapshot of snapshots.filter((one) => !isCurrent(one))) {
    const day = dayName(snapshot.time, now);
    if (!days.get(day)?.push(snapshot)) days.set(day, [snapshot]);
  }
  return [
    ...snapshots.filter(isCurrent).map(rowOf),
    ...[...days].map(([day, ofDay], index) => ({
      key: day,
      label: day,
      description: String(ofDay.length),
      icon: 'calendar',
      isExpanded: index === 0,
      children: () => ofDay.map(rowOf),
    })),
  ];
}

function snapshotRow(snapshot: Snapshot, showsBranch: boolean, extras: Extras): Row {
  const { name, time, facts, path, project } = snapshot;
  const [summary, goal, trigger] = [summaryOf(snapshot), snapshotGoal(snapshot), triggerName(snapshot)];
  const when = isCurrent(snapshot) ? t('Current') : clockOf(time);
  const [session, branch] = [snapshotTitle(snapshot), showsBranch && excerpt(facts.branch ?? '', 40)];
  const details = [
    time.toLocaleString(currentLanguage()),
    facts.level && levelName(facts.level),
    trigger,
    facts.branch,
  ];
  return {
    key: name,
    label: `${snapshotLight(snapshot)} ${when}`,
    description: joinFacts([
      branch ? shortName(session, 20) : session,
      branch,
      trigger,
      isCurrent(snapshot) && clockOf(time),
      goal,
    ]),
    tooltip: joinFacts([session, goal, oneLine(joinFacts(details)), name], '\n'),
    kind: isCurrent(snapshot) ? 'current' : 'snapshot',
    snapshot,
    opens: { file: path },
    children: summary && (() => [...sectionRows(summary, project), ...extras(snapshot)]),
  };
}

function sectionRows(summary: Summary, project: string): Row[] {
  const words = HEADINGS[currentLanguage()];
  return SECTIONS.map((section) => {
    const lines = linesIn(summary, section);
    const heading = { key: section, label: words[section], icon: SECTION_ICONS[section] };
    if (section === 'goal' || lines.length === 0) {
      const { label, tooltip } = textRow(lines[0]?.text ?? words.none, 0);
      return { ...heading, description: label, tooltip };
    }
    const children = (): Row[] =>
      lines.map((line, index) => {
        if (section === 'keyFiles') return fileRow(line, index, project);
        return { ...lineRow(line, index), ...(isLasting(line) && { kind: 'lastingLine', line, project }) };
      });
    return { ...heading, description: String(lines.length), children };
  });
}

function fileRow(line: Line, index: number, project: string): Row {
  const { path, why } = keyFileOf(line);
  return {
    ...lineRow(line, index),
    label: excerpt(baseName(path), LABEL_CHARS),
    description: excerpt(why, LABEL_CHARS),
    icon: 'file',
    opens: { file: path, project },
  };
}

/** A side bar is narrow, so the icon tells the source, and the tooltip names it. */
function lineRow(line: Line, index: number): Row {
  const { label, tooltip = '' } = textRow(line.text, index);
  const { icon, name } = sourceOf(line);
  return { key: String(index), label, icon, description: name, tooltip: `${tooltip}\n${name}` };
}

function textRow(text: string, index: number): Row {
  return { key: String(index), label: excerpt(text, LABEL_CHARS), tooltip: excerpt(text, TOOLTIP_CHARS) };
}

/** The lines of a session that Claude's notes have retired, each with the reason. */
export function retiredRows(summary: Summary, session: Session): Row[] {
  const rows = summary
    .filter(({ retired }) => retired !== undefined)
    .map((line, index): Row => {
      const [row, reason] = [lineRow(line, index), excerpt(line.retired ?? '', TOOLTIP_CHARS)];
      const why = { ...textRow(t('Retired: {0}', reason), 0), icon: 'info' };
      return {
        ...row,
        tooltip: `${row.tooltip ?? ''}\n${why.label}`,
        kind: 'retiredLine',
        line,
        session,
        isExpanded: true,
        children: () => [why],
      };
    });
  return rows.length > 0 ? rows : [textRow(t('No line has been retired.'), 0)];
}

/** The verdict on a compaction, then each line, those that were lost first. */
export function auditRows(audit: Audit, transcript: string): Row[] {
  const rows = lostFirst(audit).map((line, index) => {
    const { icon, name } = verdictOf(line);
    const opens = line.line === null ? undefined : { transcript, line: line.line };
    return { ...textRow(`${name}: ${line.text}`, index), description: sourceOf(line).name, icon, opens };
  });
  return [{ ...textRow(auditLine(audit), -1), icon: 'info' }, ...rows];
}

import { goalOf } from '../document/summary';
import { LIGHTS } from '../health/wording';
import { t } from '../l10n/t';
import { summaryOf, type Snapshot, type SnapshotFolder } from '../snapshots/catalog';
import type { Trigger } from '../snapshots/format';
import { excerpt } from '../text/excerpt';
import { baseName, isWithin, relativePath } from '../text/paths';

const GOAL_CHARS = 100;

const TRIGGERS: Record<Trigger, () => string> = {
  save: () => t('saved'),
  compact: () => t('Compact session'),
  handoff: () => t('hand-off'),
  'pre-compact': () => t('before /compact'),
  'auto-compact': () => t('before automatic compaction'),
};

export function triggerName({ facts: { trigger } }: Snapshot): string | undefined {
  if (trigger === undefined) return undefined;
  return Object.hasOwn(TRIGGERS, trigger) ? TRIGGERS[trigger as Trigger]() : excerpt(trigger, 40);
}

export function snapshotLight({ facts }: Snapshot): string {
  return facts.level ? LIGHTS[facts.level] : '⚪';
}

/** The goal, or else what can be said of the file. */
export function snapshotGoal(snapshot: Snapshot): string {
  if ('problem' in snapshot.content) return snapshot.content.problem;
  return excerpt(goalOf(summaryOf(snapshot)) ?? snapshot.name, GOAL_CHARS);
}

/** What its session was called. A snapshot that does not say is known by its goal. */
export function snapshotTitle(snapshot: Snapshot): string {
  return snapshot.facts.title ? excerpt(snapshot.facts.title, GOAL_CHARS) : snapshotGoal(snapshot);
}

/** A short name that tells a folder from the others: `shop`, `shop/packages/api`, or a worktree's own. */
export function folderName({ project, removedWorktree }: Omit<SnapshotFolder, 'path'>, roots: string[]): string {
  if (removedWorktree !== undefined) return t('{0} (removed worktree)', removedWorktree);
  const root = roots.includes(project) ? undefined : roots.find((one) => isWithin(one, project));
  const path = root === undefined ? baseName(project) : `${baseName(root)}/${relativePath(root, project)}`;
  return path.replace(/^.*\/\.claude\/worktrees\//, '');
}

export function overBudgetNote(): string {
  return t(
    'The summary is over its size limit, because decisions and dead ends are never cut. Review the summary to shorten it.',
  );
}

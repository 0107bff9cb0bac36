import { LIGHTS } from '../health/wording';
import { t } from '../l10n/t';
import type { Saved } from '../session/save';
import { summaryOf, type Snapshot } from '../snapshots/catalog';
import type { Trigger } from '../snapshots/format';
import { excerpt } from '../text/excerpt';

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
  return excerpt(summaryOf(snapshot)?.goal ?? snapshot.name, GOAL_CHARS);
}

export function trackedNote({ isCurrentTracked }: Saved): string | undefined {
  return isCurrentTracked
    ? t('current.md is tracked by git, so it was left alone. Untrack it to keep it up to date.')
    : undefined;
}

export function overBudgetNote(): string {
  return t('Decisions and dead ends alone pass the budget, and none was cut. Review the summary to shorten it.');
}

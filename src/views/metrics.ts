import type { Window } from '../claude/window';
import type { ContextUse, Health, Signal } from '../health/assess';
import type { Level } from '../health/level';
import type { Limits, MetricId } from '../health/thresholds';
import { causesBesidesContext, levelName, LIGHTS, metricName, shortTokens, signalName } from '../health/wording';
import { t } from '../l10n/t';
import type { SessionStatus } from '../session/status';
import { relativePath } from '../text/paths';

export interface MetricRow {
  id: MetricId;
  name: string;
  value: string;
  yellowFrom: string;
  redFrom: string;
  /** `undefined` for a metric that is switched off, or a context whose share is unknown. */
  level: Level | undefined;
}

/** The parts of "🔴 Saturated · 42 tool calls · 19%": the level, its worst cause, and always the context. */
export function headline(health: Health): string[] {
  const { tokens, percent } = health.context;
  const context = percent !== null ? `${percent}%` : tokens !== null ? shortTokens(tokens) : t('context unknown');
  return [`${LIGHTS[health.level]} ${levelName(health.level)}`, ...causesBesidesContext(health).slice(0, 1), context];
}

export function metricRows({ counts, context }: Health): MetricRow[] {
  const row = (id: MetricId, value: string, limits: Limits | null, level: Level | undefined, unit = ''): MetricRow => ({
    id,
    name: metricName(id),
    value,
    yellowFrom: limits ? `${limits.yellow}${unit}` : t('off'),
    redFrom: limits ? `${limits.red}${unit}` : t('off'),
    level: limits ? level : undefined,
  });
  return [
    ...counts.map(({ id, value, limits, level }) => row(id, String(value), limits, level)),
    row('context', contextValue(context), context.limits, context.percent === null ? undefined : context.level, '%'),
  ];
}

export function lightOf({ level }: MetricRow): string {
  return level ? LIGHTS[level] : '⚪';
}

function contextValue({ tokens, window, percent }: ContextUse): string {
  if (tokens === null) return t('unknown');
  if (window === null || percent === null) return t('{0} tokens', shortTokens(tokens));
  return t('{0}% ({1} of {2})', percent, shortTokens(tokens), shortTokens(window));
}

export function signalLine({ id, level, evidence }: Signal, project: string | undefined): string {
  const name = signalName(id);
  return `${LIGHTS[level]} ${name.charAt(0).toUpperCase()}${name.slice(1)}: ${relativePath(project, evidence.at(-1)?.text ?? '')}`;
}

const WINDOW_SOURCES: Record<Window['source'], (size: string) => string> = {
  setting: (size) => t('The {0} window is your setting.', size),
  claudeSettings: (size) => t("The {0} window comes from Claude Code's settings.", size),
  reported: (size) => t('The {0} window was reported by Claude Code.', size),
  model: (size) => t("The {0} window is this model's default.", size),
  firstRequest: (size) => t('The {0} window is an estimate: Claude Code widens it after a large first request.', size),
  usage: (size) => t('The {0} window is inferred: the session has outgrown the smaller one.', size),
  compaction: (size) => t('The {0} window is inferred from the last automatic compaction.', size),
};

/** What stands below the table: how the window is known, what is left of it, and what could not be read. */
export function statusNotes({ window, health, segment }: SessionStatus): string[] {
  const { tokens } = health.context;
  const notes = [
    window
      ? WINDOW_SOURCES[window.source](shortTokens(window.tokens))
      : t(
          'The size of the context window is unknown. To get a percentage, run /context in Claude Code and enter the size in contextGuard.contextWindow.',
        ),
  ];
  if (tokens === null) notes.push(t('The token count is unknown until the next reply.'));
  if (tokens !== null && window?.compactsAt !== undefined) {
    const [left, line] = [shortTokens(Math.max(0, window.compactsAt - tokens)), shortTokens(window.compactsAt)];
    notes.push(t('About {0} tokens are left before Claude Code compacts at an estimated {1}.', left, line));
  }
  if (segment.skippedLines > 0) notes.push(t('Unreadable lines skipped: {0}.', segment.skippedLines));
  return notes;
}

import { t } from '../l10n/t';
import type { Count, Health } from './assess';
import type { Level } from './level';
import type { CountId, MetricId, SignalId } from './thresholds';

// How a health is put in words, for the editor, the command line and the hooks alike.

export const LIGHTS: Record<Level, string> = { green: '🟢', yellow: '🟡', red: '🔴' };

export function levelName(level: Level): string {
  return { green: t('Healthy'), yellow: t('Heavy'), red: t('Saturated') }[level];
}

export function metricName(id: MetricId): string {
  return {
    toolCalls: t('Tool calls'),
    exchanges: t('Exchanges'),
    rereads: t('Re-read files'),
    topics: t('Topics'),
    longOutputs: t('Long outputs'),
    context: t('Context'),
  }[id];
}

export function signalName(id: SignalId): string {
  return {
    largeRead: t('large file read whole'),
    topicChange: t('topic change'),
    forgetting: t('repeated instruction'),
  }[id];
}

const COUNTED: Record<CountId, (value: number) => string> = {
  toolCalls: (value) => (value === 1 ? t('1 tool call') : t('{0} tool calls', value)),
  exchanges: (value) => (value === 1 ? t('1 exchange') : t('{0} exchanges', value)),
  rereads: (value) => (value === 1 ? t('1 re-read file') : t('{0} re-read files', value)),
  topics: (value) => (value === 1 ? t('1 topic') : t('{0} topics', value)),
  longOutputs: (value) => (value === 1 ? t('1 long output') : t('{0} long outputs', value)),
};

/** The counts and signals that are at the session's level, tool calls first and then by how far past its limit each is. */
export function causesBesidesContext({ level, counts, signals }: Health): string[] {
  if (level === 'green') return [];
  const excess = ({ id, value, limits }: Count): number =>
    id === 'toolCalls' ? Number.MAX_VALUE : value / (limits?.red ?? Infinity);
  return [
    ...counts
      .filter((count) => count.level === level)
      .sort((a, b) => excess(b) - excess(a))
      .map(({ id, value }) => COUNTED[id](value)),
    ...signals.filter((signal) => signal.level === level).map(({ id }) => signalName(id)),
  ];
}

/** Why a session is not green: "42 tool calls, topic change". */
export function causesOf(health: Health, most = Infinity): string {
  const { level, percent } = health.context;
  const context = level !== 'green' && level === health.level ? [t('{0}% of the context', percent ?? 0)] : [];
  return [...context, ...causesBesidesContext(health)].slice(0, most).join(', ');
}

/** A token count in a few characters: 950, 8.4k, 76k, 1M. */
export function shortTokens(tokens: number): string {
  if (tokens < 1000) return String(tokens);
  if (tokens >= 999_500) return `${Number((tokens / 1e6).toFixed(1))}M`;
  return `${Number((tokens / 1000).toFixed(tokens < 10_000 ? 1 : 0))}k`;
}

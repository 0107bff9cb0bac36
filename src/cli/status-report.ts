import { t } from '../l10n/t';
import type { Setup } from '../session/setup';
import { countCompactions, readStatus, type SessionStatus } from '../session/status';
import { printable } from '../text/excerpt';
import { maskPatterns } from '../text/redact';
import { columns } from '../views/columns';
import { headline, lightOf, metricRows, signalLine, statusNotes } from '../views/metrics';
import { tipViews } from '../views/tips';
import { targetSession } from './target';

/** Every metric, with its signals and tips. */
export async function printStatusReport(file: string | undefined, setup: Setup, asJson = false): Promise<void> {
  const found = await readStatus(await targetSession(file, setup), setup);
  console.log(asJson ? JSON.stringify(toJson(found), null, 2) : printable(toText(found)));
}

function toJson(found: SessionStatus): object {
  const { session, health, window, segment } = found;
  const { tokens, percent, level, limits } = health.context;
  return {
    sessionId: session.id,
    level: health.level,
    compactions: countCompactions(found),
    skippedLines: segment.skippedLines,
    metrics: {
      ...Object.fromEntries(
        health.counts.map((count) => [count.id, { value: count.value, level: count.level, limits: count.limits }]),
      ),
      context: {
        value: tokens,
        window: window?.tokens ?? null,
        percent,
        level,
        limits,
        windowSource: window?.source ?? null,
        compactsAt: window?.compactsAt ?? null,
      },
    },
    signals: health.signals.map((signal) => ({
      id: signal.id,
      level: signal.level,
      evidence: signal.evidence.slice(-5).map(({ text }) => maskPatterns(text)),
    })),
    tips: tipViews(found).map(({ id, evidence, advice, rule, cost }) => ({
      id,
      evidence: maskPatterns(evidence),
      advice,
      rule,
      tokens: cost.tokens ?? null,
      isEstimate: cost.isEstimate,
    })),
  };
}

function toText(found: SessionStatus): string {
  const { health, session } = found;
  const rows = metricRows(health).map((row) => [lightOf(row), row.name, row.value, row.yellowFrom, row.redFrom]);
  const paragraphs = [
    [headline(health).join(' · '), t('Session {0}, compactions so far: {1}', session.id, countCompactions(found))],
    columns([['', t('Metric'), t('Now'), t('{0} from', '🟡'), t('{0} from', '🔴')], ...rows]),
    health.signals.map((signal) => maskPatterns(signalLine(signal, session.project))),
    statusNotes(found),
    ...tipViews(found).map((tip) => [
      t('Tip: {0} {1}', maskPatterns(tip.evidence), tip.advice),
      `  ${t('Rule for CLAUDE.md: {0}', tip.rule)}`,
    ]),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

import { parseArgs } from 'node:util';
import { PRESET_NAMES } from '../health/thresholds';
import { t } from '../l10n/t';
import { maskPatterns } from '../secrets/redact';
import { cacheExpiry } from '../session/pause';
import type { Setup } from '../session/setup';
import { readStatus, type SessionStatus } from '../session/status';
import { printable } from '../text/excerpt';
import { countCompactions } from '../transcript/earlier';
import { columns } from '../views/columns';
import { headline, lightOf, metricRows, signalLine, statusNotes } from '../views/metrics';
import { pauseAdvice } from '../views/pause';
import { tipViews } from '../views/tips';
import { atMostOne, choiceOf, wholeNumberOf } from './arguments';
import { statusLine } from './status-line';
import { targetSession } from './target';

const OPTIONS = {
  json: { type: 'boolean' },
  line: { type: 'boolean' },
  preset: { type: 'string' },
  window: { type: 'string' },
} as const;

export async function status(args: string[], base: Setup): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const file = atMostOne(positionals);
  const preset = choiceOf('--preset', values.preset, PRESET_NAMES);
  const contextWindow = wholeNumberOf('--window', values.window) ?? base.preferences.contextWindow;
  const setup = { ...base, preferences: { ...base.preferences, contextWindow, ...(preset && { preset, limits: {} }) } };

  if (values.line) console.log(await statusLine(file, setup));
  else await printStatusReport(file, setup, values.json);
  return 0;
}

/** Every metric, with its signals and tips. */
async function printStatusReport(file: string | undefined, setup: Setup, asJson = false): Promise<void> {
  const session = await targetSession(file, setup);
  const found = await readStatus(session, setup);
  const compactions = found.segment.opening ? await countCompactions(session.path) : 0;
  console.log(asJson ? JSON.stringify(toJson(found, compactions), null, 2) : printable(toText(found, compactions)));
}

function toJson(found: SessionStatus, compactions: number): object {
  const { session, health, window, segment } = found;
  const { tokens, percent, level, limits } = health.context;
  return {
    sessionId: session.id,
    level: health.level,
    compactions,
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
    cache: { expiresAt: cacheExpiry(found)?.toISOString() ?? null },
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

function toText(found: SessionStatus, compactions: number): string {
  const { health, session } = found;
  const rows = metricRows(health).map((row) => [lightOf(row), row.name, row.value, row.yellowFrom, row.redFrom]);
  const pause = pauseAdvice(found, Date.now());
  const paragraphs = [
    [headline(health).join(' · '), t('Session {0}, compactions so far: {1}', session.id, compactions)],
    columns([['', t('Metric'), t('Now'), t('{0} from', '🟡'), t('{0} from', '🔴')], ...rows]),
    health.signals.map((signal) => maskPatterns(signalLine(signal, session.project))),
    statusNotes(found),
    pause ? [pause, `  ${t('To start fresh: context-guard handoff {0}', session.id)}`] : [],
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

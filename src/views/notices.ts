import { renderSummary } from '../document/render';
import { emptySummary } from '../document/summary';
import type { Health } from '../health/assess';
import { causesOf, LIGHTS } from '../health/wording';
import { t } from '../l10n/t';
import type { Audit } from '../session/audit';
import { excerpt } from '../text/excerpt';
import { auditLine, missingItems } from './audit';

const QUOTED_CHARS = 120;

export function levelNotice(health: Health): string {
  return health.level === 'red'
    ? `${LIGHTS.red} ${t('The session is saturated ({0}). Compact with a summary before continuing?', causesOf(health))}`
    : `${LIGHTS.yellow} ${t('The session is getting heavy ({0}).', causesOf(health))}`;
}

/** What the transcript shows of our text after a compaction. */
export type Delivery = 'arrived' | 'notExpected' | 'missing';

/** The confirming line, then the audit. */
export function compactionNotice(audit: Audit, delivery: Delivery): string {
  const { goal, pending } = audit.summary;
  const quoted = (text: string): string => excerpt(text, QUOTED_CHARS).replace(/[.。]$/, '');
  return [
    {
      arrived: t('Compacted, and the state was put back.'),
      notExpected: t('Compacted.'),
      missing: t('Compacted, but the guard did not put the state back.'),
    }[delivery],
    goal !== null && t('Goal: {0}.', quoted(goal)),
    pending[0] && t('Next: {0}.', quoted(pending[0].text)),
    audit.items.length > 0 && auditLine(audit),
  ]
    .filter((sentence) => typeof sentence === 'string')
    .join(' ');
}

/** A prompt that gives back what a compaction lost. It has our headings, so that it is never taken for a task. */
export function missingPrompt(audit: Audit): string {
  const summary = { ...emptySummary(), goal: audit.summary.goal, pending: audit.summary.pending };
  for (const item of missingItems(audit)) summary[item.section].push(item);
  return `${t('The compaction dropped these. They still hold:')}\n\n${renderSummary(summary).markdown}`;
}

export function statePrompt({ summary }: Audit): string {
  return `${t('This was the state before the compaction:')}\n\n${renderSummary(summary).markdown}`;
}

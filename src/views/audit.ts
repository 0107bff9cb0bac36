import { t } from '../l10n/t';
import type { Audit, AuditedItem } from '../session/audit';

/** What Claude's summary dropped, and what nothing brought back. */
export function missingItems({ items }: Audit): AuditedItem[] {
  return items.filter(({ isKept, isPutBack }) => !isKept && !isPutBack);
}

export function auditLine(audit: Audit): string {
  const total = audit.items.length;
  const lost = audit.items.filter(({ isKept }) => !isKept).length;
  const missing = missingItems(audit).length;
  if (total === 0) return t('No decision or dead end was known before this compaction.');
  if (lost === 0) return t("Claude's summary kept {0} of {0} decisions and dead ends (an estimate).", total);
  const kept = total - lost;
  if (missing === 0)
    return t(
      "Claude's summary kept {0} of {1} decisions and dead ends (an estimate); the rest were put back.",
      kept,
      total,
    );
  return t(
    "Claude's summary kept {0} of {1} decisions and dead ends (an estimate); missing: {2}.",
    kept,
    total,
    missing,
  );
}

export function verdictOf({ isKept, isPutBack }: AuditedItem): string {
  return isKept ? t('kept') : isPutBack ? t('put back') : t('lost');
}

import { t } from '../l10n/t';
import type { Audit, AuditedLine } from '../session/audit';

/** In the order in which they are listed. The last one that fits a line is its verdict. */
const VERDICTS = [
  { id: 'lost', icon: 'warning', name: () => t('lost'), fits: () => true },
  { id: 'kept', icon: 'check', name: () => t('kept'), fits: ({ isKept }) => isKept },
  { id: 'putBack', icon: 'history', name: () => t('put back'), fits: ({ isPutBack }) => isPutBack },
  { id: 'retired', icon: 'archive', name: () => t('retired'), fits: ({ retired }) => retired !== undefined },
] as const satisfies { id: string; icon: string; name: () => string; fits: (line: AuditedLine) => boolean }[];

export function verdictOf(line: AuditedLine): { id: (typeof VERDICTS)[number]['id']; icon: string; name: string } {
  const { id, icon, name } = VERDICTS.findLast(({ fits }) => fits(line)) ?? VERDICTS[0];
  return { id, icon, name: name() };
}

export function lostFirst({ lines }: Audit): AuditedLine[] {
  return VERDICTS.flatMap(({ id }) => lines.filter((line) => verdictOf(line).id === id));
}

/** The lines that still hold and that we did not put back. Whether Claude kept one is only an estimate. */
export function notPutBack({ lines }: Audit): AuditedLine[] {
  return lines.filter(({ isPutBack, retired }) => !isPutBack && retired === undefined);
}

export function auditLine({ lines }: Audit): string {
  if (lines.length === 0) return t('No pin, rule or note was known before this compaction.');
  const countOf = (id: string): number => lines.filter((line) => verdictOf(line).id === id).length;
  const counts = [
    countOf('putBack') > 0 && t('{0} put back', countOf('putBack')),
    countOf('kept') > 0 && t("{0} kept in Claude's summary (an estimate)", countOf('kept')),
    countOf('retired') > 0 && t('{0} retired', countOf('retired')),
    countOf('lost') > 0 && t('{0} lost', countOf('lost')),
  ];
  return t('Pins, rules and notes: {0}.', counts.filter(Boolean).join(', '));
}

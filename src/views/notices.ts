import { STANDING_TITLE } from '../document/headings';
import { renderSections } from '../document/render';
import { t } from '../l10n/t';
import type { Audit } from '../session/audit';
import { excerpt } from '../text/excerpt';
import { auditLine, notPutBack } from './audit';

const QUOTED_CHARS = 160;

/** What the transcript shows of our text after a compaction. */
export type Delivery = 'arrived' | 'notExpected' | 'missing';

/** The goal and the next step as Claude's own summary states them, then the audit. */
export function compactionNotice(audit: Audit, delivery: Delivery): string {
  const {
    goal,
    pending: [next],
  } = audit.outlook;
  return [
    {
      arrived: t('Compacted, and your notes were put back.'),
      notExpected: t('Compacted.'),
      missing: t('Compacted, but the guard did not put your notes back.'),
    }[delivery],
    goal !== undefined && t('Goal: {0}', asSentence(goal)),
    next !== undefined && t('Next: {0}', asSentence(next)),
    audit.lines.length > 0 && auditLine(audit),
  ]
    .filter((sentence) => typeof sentence === 'string')
    .join(' ');
}

function asSentence(text: string): string {
  const short = excerpt(text.replaceAll('`', ''), QUOTED_CHARS).replace(/[,;:\s]+(?=…?$)/, '');
  return /[.!?…。！？]["”]?$/.test(short) ? short : `${short}.`;
}

/** A prompt that gives back what the guard would have. It has our title, so that it is never taken for a task. */
export function standingPrompt(audit: Audit): string {
  return `${t('These still hold, unless I have said otherwise since:')}\n\n${renderSections(STANDING_TITLE, notPutBack(audit))}`;
}

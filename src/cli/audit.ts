import { parseArgs } from 'node:util';
import type { LastingSection } from '../document/headings';
import { t } from '../l10n/t';
import { auditCompactions, type Audit } from '../session/audit';
import type { Setup } from '../session/setup';
import { auditLine, lostFirst, verdictOf } from '../views/audit';
import { columns } from '../views/columns';
import { atMostOne } from './arguments';
import { targetSession } from './target';

export async function audit(args: string[], setup: Setup): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: { json: { type: 'boolean' } }, allowPositionals: true });
  const session = await targetSession(atMostOne(positionals), setup);
  const audits = await auditCompactions(session, setup);
  if (values.json)
    console.log(JSON.stringify({ sessionId: session.id, isEstimate: true, compactions: audits.map(toJson) }, null, 2));
  else console.log(audits.length > 0 ? audits.map(toText).join('\n\n') : t('This session has not been compacted.'));
  return 0;
}

function toJson({ compaction, lines }: Audit): object {
  const itemsOf = (wanted: LastingSection): object[] =>
    lines
      .filter(({ section }) => section === wanted)
      .map(({ text, line, source, isKept, isPutBack, retired = null }) => ({
        text,
        line,
        source,
        kept: isKept,
        putBack: isPutBack,
        retired,
      }));
  return {
    line: compaction.at.line,
    time: compaction.at.timestamp ?? null,
    trigger: compaction.trigger,
    kept: lines.filter(({ isKept }) => isKept).length,
    total: lines.length,
    decisions: itemsOf('decisions'),
    doNotRepeat: itemsOf('doNotRepeat'),
  };
}

function toText(found: Audit): string {
  const { trigger, at } = found.compaction;
  const title =
    trigger === 'auto' ? t('Automatic compaction at line {0}', at.line) : t('Manual compaction at line {0}', at.line);
  return [
    title,
    auditLine(found),
    ...columns(lostFirst(found).map((line) => ['', verdictOf(line).name, line.text])),
  ].join('\n');
}

import { parseArgs } from 'node:util';
import type { KeptSection } from '../document/summary';
import { t } from '../l10n/t';
import { auditCompactions, type Audit } from '../session/audit';
import type { Setup } from '../session/setup';
import { auditLine, verdictOf } from '../views/audit';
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

function toJson({ compaction, items }: Audit): object {
  const itemsOf = (wanted: KeptSection): object[] =>
    items
      .filter(({ section }) => section === wanted)
      .map(({ text, line, isKept, isPutBack }) => ({ text, line, kept: isKept, putBack: isPutBack }));
  return {
    line: compaction.at.line,
    time: compaction.at.timestamp ?? null,
    trigger: compaction.trigger,
    kept: items.filter(({ isKept }) => isKept).length,
    total: items.length,
    decisions: itemsOf('decisions'),
    doNotRepeat: itemsOf('doNotRepeat'),
  };
}

function toText(found: Audit): string {
  const { trigger, at } = found.compaction;
  const title =
    trigger === 'auto' ? t('Automatic compaction at line {0}', at.line) : t('Manual compaction at line {0}', at.line);
  const lostFirst = [...found.items].sort((a, b) => Number(a.isKept) - Number(b.isKept));
  return [title, auditLine(found), ...columns(lostFirst.map((item) => ['', verdictOf(item), item.text]))].join('\n');
}

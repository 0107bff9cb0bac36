import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PARTS } from '../../src/guard/hook-limits';
import { installProduct } from '../../test/support/product';
import { eventsBySegment } from './corpus';
import { holds, medianLength } from './figures';
import { readLabels, type Label } from './segments';
import { share } from './share';

/** What Claude Code adds after a summary, or else its end. */
const CLOSING_WORDS =
  /\n+(?:If you need specific details|Please continue the conversation|Continue the conversation)[^]*$|$/;

/** What is in Claude's context after a compaction: its own summary, and what the hooks put back. */
interface Context {
  claude: string;
  ours: string;
}

/** How much of what was settled before a first compaction is still in Claude's context after the second. */
export async function carryFigures(
  folder: string,
  hasNotes: boolean,
  onMiss: (session: string, label: Label) => void,
): Promise<Record<string, string>> {
  const putBack: string[] = [];
  const judged: { isRule: boolean; byClaude: boolean; isKept: boolean }[] = [];
  for (const { session, items } of readLabels(join(folder, 'labels'))) {
    const blockOf = (count: number) => readFileSync(join(folder, 'notes', `${session}.${count}.md`), 'utf8');
    const { claude, ours } = await replay(folder, session, hasNotes ? [1, 2].map(blockOf) : ['', '']);
    putBack.push(ours);
    for (const label of items.filter(({ later }) => later !== 'reversed')) {
      const byClaude = holds(claude, label);
      const isKept = byClaude || holds(ours, label);
      judged.push({ isRule: label.kind === 'rule', byClaude, isKept });
      if (!isKept) onMiss(session, label);
    }
  }
  return {
    "In Claude's own summary": share(judged.map(({ byClaude }) => byClaude)),
    'With what we put back': share(judged.map(({ isKept }) => isKept)),
    '  rules': share(judged.filter(({ isRule }) => isRule).map(({ isKept }) => isKept)),
    'Median length put back': medianLength(putBack),
  };
}

/** Runs the hooks at each recorded compaction, with a block of notes added to Claude's summary there. */
async function replay(folder: string, session: string, blocks: string[]): Promise<Context> {
  const rows = readFileSync(join(folder, `${session}.jsonl`), 'utf8').split('\n');
  const [, ...segments] = await eventsBySegment(folder, session);
  const product = installProduct();
  product.guardOn();
  let context: Context;
  for (const [index, block] of blocks.entries()) {
    const [{ at: boundary }] = segments[index];
    const summary = segments[index].find((event) => event.kind === 'claudeSummary');
    const claude = summary.text.replace(CLOSING_WORDS, (closing) => (block ? `\n\n${block}${closing}` : closing));
    const record = JSON.parse(rows[summary.at.line - 1]);
    rows[summary.at.line - 1] = JSON.stringify({ ...record, message: { ...record.message, content: claude } });

    const path = product.write(
      product.transcriptPath(record.sessionId),
      `${rows.slice(0, boundary.line - 1).join('\n')}\n`,
    );
    const fire = async (event: string, fields: object, ...args: string[]) => {
      const common = { session_id: record.sessionId, transcript_path: path, cwd: product.project };
      const input = JSON.stringify({ ...common, hook_event_name: event, ...fields });
      return (await product.call(['hook', ...args], { input })).stdout;
    };
    await fire('PreCompact', { trigger: 'auto' });
    const parts: string[] = [];
    for (let part = 1; part <= PARTS; part++)
      parts.push(contextIn(await fire('SessionStart', { source: 'compact' }, '--part', String(part))));
    const tagged = `<summary>\n${claude.replace(CLOSING_WORDS, '')}\n</summary>`;
    await fire('PostCompact', { trigger: 'auto', compact_summary: tagged });
    context = { claude, ours: parts.join('\n').trim() };
  }
  return context;
}

function contextIn(output: string): string {
  return output.startsWith('{') ? (JSON.parse(output).hookSpecificOutput?.additionalContext ?? '') : output;
}

import { parseArgs } from 'node:util';
import { auditFigures, holds, summaryFigures } from './figures';
import { sampleItems } from './sample';
import { readSegments, type Segment } from './segments';
import { evaluateTopics } from './topics';

const USAGE = 'Usage: npm run eval -- CORPUS LABELS [--misses] [--sample SEED]';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { misses: { type: 'boolean' }, sample: { type: 'string' } },
    allowPositionals: true,
  });
  if (positionals.length !== 2) throw new Error(USAGE);
  const [corpus, labels] = positionals;
  if (values.sample !== undefined) {
    (await sampleItems(corpus, labels, values.sample)).forEach((item, at) => console.log(`${at + 1}. ${item}`));
    return;
  }

  const all = await readSegments(corpus, labels);
  if (all.length === 0) throw new Error(`${labels} holds no label file.`);
  const tuning = all.filter(({ isReserved }) => !isReserved);
  if (values.misses) return printMisses(tuning);

  const splits = Object.entries({ All: all, Tuning: tuning, Reserved: all.filter(({ isReserved }) => isReserved) });
  printTable('Summary', [
    ...splits.map(([name, split]): Column => [name, summaryFigures(split, ({ ours }) => ours.markdown)]),
    ["Claude's own", summaryFigures(all, ({ claude }) => claude)],
  ]);
  printTable(
    'Audit',
    splits.map(([name, split]) => [name, auditFigures(split, all)]),
  );
  const topics = await evaluateTopics(corpus);
  printTable('Topics', [['All', Object.fromEntries(topics.map(({ figure, value }) => [figure, value]))]]);
  console.log('Whether items really are decisions or dead ends takes a reader: --sample SEED prints 100 to judge.');
}

type Column = [name: string, figures: Record<string, string>];

function printTable(title: string, columns: Column[]): void {
  const row = (first: string, cells: string[]) => first.padEnd(48) + cells.map((cell) => cell.padStart(16)).join('');
  const names = columns.map(([name]) => name);
  const cellsOf = (figure: string) => columns.map(([, figures]) => figures[figure]);
  const rows = Object.keys(columns[0][1]).map((figure) => row(figure, cellsOf(figure)));
  console.log([row(title, names), ...rows, ''].join('\n'));
}

function printMisses(segments: Segment[]): void {
  for (const { session, items, ours } of segments)
    for (const label of items.filter((each) => !holds(ours.markdown, each)))
      console.log(`${session}:${label.line} ${label.kind}: ${label.statement}`);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});

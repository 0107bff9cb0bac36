import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { carryFigures } from './carry';
import { auditFigures, holds, summaryFigures } from './figures';
import { recallFigures } from './recall';
import { readSegments, type Label } from './segments';
import { writeSheets } from './sheets';
import { topicFigures } from './topics';

type Column = [name: string, figures: Record<string, string>];
type OnMiss = (session: string, label: Label) => void;

/** Each takes the folder that holds `corpus`, `labels` and `twice`. */
const EVALUATIONS: Record<string, (data: string, onMiss: OnMiss) => Promise<void>> = {
  async summary(data, onMiss) {
    const sets = Object.entries({
      corpus: await readSegments(join(data, 'corpus'), join(data, 'labels')),
      twice: await readSegments(join(data, 'twice'), join(data, 'twice', 'labels')),
    });
    for (const { session, items, ours } of sets.flatMap(([, segments]) => segments))
      for (const label of items) if (!holds(ours.markdown, label)) onMiss(session, label);
    printTable(
      'Summary at a compaction',
      sets.flatMap(([name, segments]): Column[] => [
        [`Ours, ${name}`, summaryFigures(segments, ({ ours }) => ours.markdown)],
        [`Claude's, ${name}`, summaryFigures(segments, ({ claude }) => claude)],
      ]),
    );
    printTable(
      'Audit',
      sets.map(([name, segments]) => [name, auditFigures(segments)]),
    );
  },
  async carry(data, onMiss) {
    printTable('After two compactions', [
      ['With notes', await carryFigures(join(data, 'twice'), true, onMiss)],
      ['Without notes', await carryFigures(join(data, 'twice'), false, onMiss)],
    ]);
  },
  async recall(data, onMiss) {
    printTable('Recall', [['twice', await recallFigures(join(data, 'twice'), onMiss)]]);
  },
  async topics(data) {
    const folders = [join(data, 'corpus'), join(data, 'twice')];
    printTable('Topics', [
      ['Tuning', await topicFigures(folders, 'tuning')],
      ['Reserved', await topicFigures(folders, 'reserved')],
    ]);
  },
};

const USAGE = `Usage: npm run eval -- DATA [${Object.keys(EVALUATIONS).join('] [')}] [--misses]
       npm run eval -- TRANSCRIPTS --sheets FOLDER`;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { misses: { type: 'boolean' }, sheets: { type: 'string' } },
    allowPositionals: true,
  });
  const [data, ...names] = positionals;
  if (data === undefined || !names.every((name) => name in EVALUATIONS)) throw new Error(USAGE);
  if (values.sheets !== undefined) {
    console.log(`Wrote ${await writeSheets(data, values.sheets)} sheets to ${values.sheets}.`);
    return;
  }
  const onMiss: OnMiss = (session, { line, kind, statement }) => {
    if (values.misses) console.log(`${session}:${line} ${kind}: ${statement}`);
  };
  for (const name of names.length > 0 ? names : Object.keys(EVALUATIONS)) await EVALUATIONS[name](data, onMiss);
}

function printTable(title: string, columns: Column[]): void {
  const row = (first: string, cells: string[]) => first.padEnd(44) + cells.map((cell) => cell.padStart(18)).join('');
  const names = columns.map(([name]) => name);
  const cellsOf = (figure: string) => columns.map(([, figures]) => figures[figure]);
  const rows = Object.keys(columns[0][1]).map((figure) => row(figure, cellsOf(figure)));
  console.log([row(title, names), ...rows, ''].join('\n'));
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});

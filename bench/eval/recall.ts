import { join, resolve } from 'node:path';
import { installProduct } from '../../test/support/product';
import { holds } from './figures';
import { readLabels, type Label } from './segments';
import { share } from './share';

const EARLY_CHARS = 1500;
const HIT_START = /^(?=── |↳ )/m;

/** How often `recall`, given a label's query, prints the labelled item. */
export async function recallFigures(
  folder: string,
  onMiss: (session: string, label: Label) => void,
): Promise<Record<string, string>> {
  const product = installProduct();
  const answers: { label: Label; output: string }[] = [];
  for (const { session, items } of readLabels(join(folder, 'labels')))
    for (const label of items.filter(({ query }) => query !== undefined)) {
      const path = resolve(folder, `${session}.jsonl`);
      const { code, stdout, stderr } = await product.call(['recall', '--session', path, '--', label.query]);
      if (code !== 0) throw new Error(stderr);
      if (!holds(stdout, label)) onMiss(session, label);
      answers.push({ label, output: stdout });
    }
  const foundIn = (partOf: (output: string) => string) =>
    share(answers.map(({ label, output }) => holds(partOf(output), label)));
  return {
    'Found in the default 4,000 characters': foundIn((output) => output),
    '  in the first 1,500': foundIn((output) => output.slice(0, EARLY_CHARS)),
    "  not counting Claude's own summaries": foundIn((output) =>
      output
        .split(HIT_START)
        .filter((hit) => !hit.startsWith("── Claude's own summary"))
        .join(''),
    ),
  };
}

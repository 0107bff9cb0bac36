import { parseArgs } from 'node:util';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import type { Setup } from '../session/setup';
import { rootAround } from '../session/snapshot-folders';
import { deleteStoredText, findStoredText } from '../session/stored-text';
import { printable } from '../text/excerpt';
import { columns } from '../views/columns';
import { amountOf, kindName, nothingStored, whatStays } from '../views/stored-text';

/** Shows what is stored of the user's conversations, and deletes it only with `--yes`. */
export async function forget(args: string[], { state }: Setup): Promise<number> {
  const { values } = parseArgs({ args, options: { yes: { type: 'boolean' } } });
  const inventory = await findStoredText(state, [await rootAround(process.cwd())]);
  const { stored, problems } = inventory;
  if (stored.length > 0) {
    const table = columns(stored.map((one) => [kindName(one), amountOf([one]), one.place]));
    console.log(`${printable(table.join('\n'))}\n\n${whatStays(inventory)}`);
    if (values.yes) await deleteStoredText(stored);
    console.log(
      values.yes
        ? t('Deleted {0}.', amountOf(stored))
        : t('Nothing was deleted. To delete all of this for good, run: context-guard forget --yes'),
    );
  } else if (problems.length === 0) console.log(nothingStored());
  if (problems.length > 0) throw new Problem(problems.join(' '));
  return 0;
}

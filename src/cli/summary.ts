import { parseArgs } from 'node:util';
import { currentLanguage, LANGUAGES, setLanguage } from '../l10n/t';
import type { Setup } from '../session/setup';
import { summarise } from '../session/summarise';
import { overBudgetNote } from '../views/snapshots';
import { atMostOne, choiceOf, wholeNumberOf } from './arguments';
import { targetSession } from './target';

const OPTIONS = { json: { type: 'boolean' }, lang: { type: 'string' }, 'max-chars': { type: 'string' } } as const;

export async function summary(args: string[], base: Setup): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  setLanguage(choiceOf('--lang', values.lang, LANGUAGES) ?? currentLanguage());
  const summaryBudget = wholeNumberOf('--max-chars', values['max-chars']) ?? base.preferences.summaryBudget;
  const setup = { ...base, preferences: { ...base.preferences, summaryBudget } };

  const session = await targetSession(atMostOne(positionals), setup);
  const { markdown, summary: sections, isOverBudget } = await summarise(session, setup);
  if (isOverBudget) console.error(overBudgetNote());
  console.log(
    values.json ? JSON.stringify({ sessionId: session.id, markdown, ...sections, isOverBudget }, null, 2) : markdown,
  );
  return 0;
}

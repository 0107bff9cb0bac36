import { parseArgs } from 'node:util';
import type { RenderedSummary } from '../document/render';
import { causeOf } from '../l10n/problem';
import { currentLanguage, LANGUAGES, setLanguage, t } from '../l10n/t';
import { refineSummary } from '../session/refine';
import type { Session } from '../session/session';
import type { Setup } from '../session/setup';
import { summarise } from '../session/summarise';
import { overBudgetNote } from '../views/snapshots';
import { atMostOne, choiceOf, wholeNumberOf } from './arguments';
import { targetSession } from './target';

const OPTIONS = {
  json: { type: 'boolean' },
  lang: { type: 'string' },
  'max-chars': { type: 'string' },
  refine: { type: 'boolean' },
} as const;

export async function summary(args: string[], base: Setup): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  setLanguage(choiceOf('--lang', values.lang, LANGUAGES) ?? currentLanguage());
  const summaryBudget = wholeNumberOf('--max-chars', values['max-chars']) ?? base.preferences.summaryBudget;
  const setup = { ...base, preferences: { ...base.preferences, summaryBudget } };

  const session = await targetSession(atMostOne(positionals), setup);
  const local = await summarise(session, setup);
  const refined = values.refine ? await refine(session, setup, local) : undefined;
  const { markdown, summary: sections, isOverBudget } = refined ?? local;
  if (isOverBudget) console.error(overBudgetNote());
  console.log(
    values.json
      ? JSON.stringify(
          { sessionId: session.id, markdown, ...sections, isOverBudget, isRefined: refined !== undefined },
          null,
          2,
        )
      : markdown,
  );
  return 0;
}

async function refine(session: Session, setup: Setup, local: RenderedSummary): Promise<RenderedSummary | undefined> {
  try {
    return await refineSummary(session, setup, local);
  } catch (error) {
    console.error(t('The local summary stands. {0}', causeOf(error)));
    return undefined;
  }
}

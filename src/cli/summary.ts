import { parseArgs } from 'node:util';
import type { Section } from '../document/headings';
import { goalOf, keyFileOf, linesIn, type Summary } from '../document/summary';
import { causeOf } from '../l10n/problem';
import { currentLanguage, LANGUAGES, setLanguage, t } from '../l10n/t';
import { refineSummary } from '../session/refine';
import type { Session } from '../session/session';
import type { Setup } from '../session/setup';
import { summarise, type SessionSummary } from '../session/summarise';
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
  const refined = values.refine ? await refine(session, setup) : undefined;
  const { markdown, summary: lines, isOverBudget, problems } = refined ?? (await summarise(session, setup));
  for (const note of [...problems, ...(isOverBudget ? [overBudgetNote()] : [])]) console.error(note);
  const json = { sessionId: session.id, markdown, ...toJson(lines), isOverBudget, isRefined: refined !== undefined };
  console.log(values.json ? JSON.stringify(json, null, 2) : markdown);
  return 0;
}

function toJson(lines: Summary): object {
  const itemsOf = (section: Section): object[] =>
    linesIn(lines, section).map(({ text, line, source, isRule }) => ({
      text,
      line,
      source,
      ...(isRule && { isRule }),
    }));
  return {
    goal: goalOf(lines) ?? null,
    decisions: itemsOf('decisions'),
    done: itemsOf('done'),
    pending: itemsOf('pending'),
    keyFiles: linesIn(lines, 'keyFiles').map((file) => ({ ...keyFileOf(file), line: file.line, source: file.source })),
    doNotRepeat: itemsOf('doNotRepeat'),
    retired: lines.flatMap(({ section, text, line, source, retired }) =>
      retired === undefined ? [] : { section, text, line, source, reason: retired },
    ),
  };
}

/** If it fails, the user is told why, and the caller goes on with the local summary. */
export async function refine(session: Session, setup: Setup): Promise<SessionSummary | undefined> {
  try {
    return await refineSummary(session, setup);
  } catch (error) {
    console.error(t('Refining failed, so the summary stays as it was. {0}', causeOf(error)));
    return undefined;
  }
}

import { parseArgs } from 'node:util';
import { liveSessions } from '../claude/registry';
import { causeOf } from '../l10n/problem';
import { t } from '../l10n/t';
import { sessionsIn } from '../session/find';
import { titledStatusReader } from '../session/name';
import { outlookOf, type Outlook } from '../session/outlook';
import { newestFirst, overviewOf, type Listed } from '../session/overview';
import { Session } from '../session/session';
import type { Setup } from '../session/setup';
import { rootAround } from '../session/snapshot-folders';
import { excerpt, printable } from '../text/excerpt';
import { outlookLines, sessionRows } from '../views/sessions';
import { wholeNumberOf } from './arguments';

const OPTIONS = { json: { type: 'boolean' }, limit: { type: 'string' } } as const;
const ROWS = 20;
const LINE_CHARS = 200;

type Entry = Listed & Partial<Outlook>;

export async function sessions(args: string[], setup: Setup): Promise<number> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const limit = wholeNumberOf('--limit', values.limit) ?? (values.json ? Infinity : ROWS);
  const root = await rootAround(process.cwd());
  const live = new Set((await liveSessions(setup.configFolder)).map(({ sessionId }) => sessionId));
  const entries: Entry[] = [];
  let hasMore = false;
  for await (const found of sessionsIn(setup, root)) {
    hasMore = entries.length === limit;
    if (hasMore) break;
    const details = await detailsOf(found.session, setup).catch((error: unknown) => ({ problem: causeOf(error) }));
    entries.push({ ...found, ...details, isLive: live.has(found.session.id) });
  }
  entries.sort(newestFirst);

  if (values.json) console.log(JSON.stringify({ sessions: entries.map(toJson), hasMore }, null, 2));
  else if (entries.length === 0) console.log(printable(t('There is no Claude Code session of {0} yet.', root)));
  else console.log(printable(toText(entries, root, hasMore)));
  return 0;
}

async function detailsOf({ id, path, project }: Session, setup: Setup): Promise<Partial<Entry>> {
  // A session of its own, so that what was folded is freed before the next is read.
  const session = new Session(id, path, project);
  return { ...overviewOf(await titledStatusReader(session)(setup)), ...(await outlookOf(session, setup)) };
}

function toText(entries: Entry[], root: string, hasMore: boolean): string {
  const paragraphs = sessionRows(entries, [root], Date.now()).map(({ listed, label, description }) => {
    const lines = [description, ...outlookLines(listed).map((line) => excerpt(line, LINE_CHARS))];
    return [`${listed.session.id.slice(0, 8)}  ${label}`, ...lines].join(`\n${' '.repeat(10)}`);
  });
  return [...paragraphs, ...(hasMore ? [t('There are older ones. Show more with --limit N.')] : [])].join('\n\n');
}

function toJson({ session, title, time, branch, isLive, isHeadless, health, goal, next, problem }: Entry): object {
  return {
    sessionId: session.id,
    title: title ?? null,
    time: time === undefined ? null : new Date(time).toISOString(),
    branch: branch ?? null,
    isLive,
    goal: goal ?? null,
    next: next ?? null,
    folder: session.project ?? null,
    transcript: session.path,
    level: health?.level ?? null,
    isHeadless,
    problem: problem ?? null,
  };
}

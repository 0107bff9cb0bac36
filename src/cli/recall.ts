import { parseArgs } from 'node:util';
import { findTranscript, projectsFolder } from '../claude/projects';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { hitsAround, hitsWithin, type Hit } from '../recall/hits';
import { FENCE_KIND } from '../recall/messages';
import { termsIn } from '../recall/query';
import { Project, projectOfSession } from '../session/search/project';
import { readMessages, retiredLinesOf, Search, type Coverage } from '../session/search/search';
import { sessionInFile, type Session } from '../session/session';
import type { Setup } from '../session/setup';
import { excerpt, printable } from '../text/excerpt';
import { fence } from '../text/fence';
import { hitText, coverageText } from '../views/hits';
import { UsageError, wholeNumberOf } from './arguments';
import { targetSession } from './target';

const OPTIONS = {
  session: { type: 'string' },
  all: { type: 'boolean' },
  line: { type: 'string' },
  'max-chars': { type: 'string' },
  json: { type: 'boolean' },
} as const;
const DEFAULT_CHARS = 4000;
const FEWEST_CHARS = 500;
const MISSING_CHARS = 100;
/** Words that only look like our options, as in `go test -run` or `"--force push"`. */
const DASHED_WORDS = /^-[^-]|^--[\w-]*\s/;
const BETWEEN_PROGRESS_MS = 1000;

interface Request {
  setup: Setup;
  /** The session whose Claude runs the command. */
  asker: Session | undefined;
  /** What `--session` names. */
  named: string | undefined;
  maxChars: number | undefined;
  isJson: boolean | undefined;
}

export async function recall(args: string[], setup: Setup): Promise<number> {
  console.log(await recallOutput(args, setup));
  return 0;
}

export async function recallOutput(args: string[], setup: Setup): Promise<string> {
  const { values, positionals } = argumentsIn(args);
  const query = positionals.join(' ').trim();
  const line = wholeNumberOf('--line', values.line);
  const maxChars = wholeNumberOf('--max-chars', values['max-chars']);
  if (line === undefined && query === '') throw new UsageError(t('recall needs words to search for, or --line N.'));
  if (line !== undefined && (query !== '' || values.all))
    throw new UsageError(t('--line takes no words and no --all.'));
  if (maxChars !== undefined && maxChars < FEWEST_CHARS)
    throw new UsageError(t('--max-chars must be at least {0}.', FEWEST_CHARS));

  const request = { setup, asker: await askerOf(setup), named: values.session, maxChars, isJson: values.json };
  return line === undefined ? search(query, values.all, request) : showLine(line, request);
}

function argumentsIn(
  typed: string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  const args = typed.map((arg) => (DASHED_WORDS.test(arg) ? ` ${arg}` : arg));
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const unknown = tokens.filter((token) => token.kind === 'option').find(({ name }) => !Object.hasOwn(OPTIONS, name));
  if (unknown)
    throw new UsageError(t('recall has no option {0}. To search for it, leave out the dashes.', unknown.rawName));
  return parseArgs({ args, options: OPTIONS, allowPositionals: true });
}

/** The session whose Claude runs the command. Claude Code names it in the environment of its shell. */
async function askerOf({ env, configFolder }: Setup): Promise<Session | undefined> {
  const id = env.CLAUDE_CODE_SESSION_ID;
  if (!id) return undefined;
  const path = await findTranscript(configFolder, id);
  if (path === undefined) throw new Problem(t('There is no session {0} in {1}.', id, projectsFolder(configFolder)));
  return sessionInFile(path);
}

/** Claude runs this command unasked, so its own session decides the project, whatever the flags and the folder. */
async function targetOf({ setup, asker, named }: Request): Promise<{ session: Session; project: Project }> {
  if (!asker) {
    const session = await targetSession(named, setup);
    return { session, project: await projectOfSession(setup, session) };
  }
  const project = await projectOfSession(setup, asker, true);
  return { session: named === undefined ? asker : await project.sessionNamed(named), project };
}

async function search(query: string, isAll: boolean | undefined, request: Request): Promise<string> {
  const { setup, asker, named, maxChars = DEFAULT_CHARS } = request;
  // A project may have snapshots and no session left.
  const { session, project } =
    isAll && !asker && named === undefined
      ? { session: undefined, project: new Project(setup, process.cwd()) }
      : await targetOf(request);
  const found = new Search(setup, asker?.id);
  await (isAll || !session ? found.addProject(project, showProgress()) : found.addSession(session, project));
  for (const problem of found.coverage.problems) console.error(printable(problem));

  const searched = isAll ? [coverageText(found.coverage)] : [];
  const missing = excerpt((await found.missingWords(query)).join(', '), MISSING_CHARS);
  const closing = [
    ...(missing === '' ? [] : [t('Found nowhere: {0}.', missing)]),
    t('recall --line N shows a whole message. Add --session if it is of another session.'),
    ...searched,
  ].join(' ');
  const ownId = session?.id;
  const terms = termsIn(query);
  const hits = await hitsWithin(await found.passages.rank(terms), terms, found.retiredLines, {
    maxChars: maxChars - `${fenced([], ownId)}\n${closing}\n`.length,
    sizeOf: (hit) => fenced([hit], ownId).length - fenced([], ownId).length + 2,
  });
  if (request.isJson) return toJson(hits, isAll ? found.coverage : undefined);
  if (hits.length > 0) return `${fenced(hits, ownId)}\n${closing}`;
  return isAll || ownId === undefined
    ? [t('Nothing in this project matches.'), ...searched].join(' ')
    : t('Nothing in session {0} matches. Try other words, or --all for the whole project.', ownId.slice(0, 8));
}

async function showLine(line: number, request: Request): Promise<string> {
  const { session } = await targetOf(request);
  const fold = await readMessages(session);
  const { messages } = fold;
  const last = messages.reduce((most, message) => Math.max(most, message.line ?? 0), 0);
  if (line > last)
    throw new Problem(t('Line {0} is past the last message of session {1}, at line {2}.', line, session.id, last));
  const retired = await retiredLinesOf(session, fold, request.setup);
  const hits = await hitsAround(messages, line, retired, request.maxChars);
  return request.isJson ? toJson(hits) : fenced(hits, session.id);
}

function fenced(hits: Hit[], sessionId: string | undefined): string {
  return fence(
    FENCE_KIND,
    hits
      .map((hit) => hitText(hit, sessionId))
      .join('\n')
      .trimEnd(),
  );
}

function toJson(hits: Hit[], coverage?: Coverage): string {
  const items = hits.map(({ message: { file, line, time, speaker, kind, outcome, isRewound }, text, ...hit }) => ({
    sessionId: file.sessionId ?? null,
    line: line ?? null,
    time: time ?? null,
    speaker,
    text,
    kind,
    outcome: outcome ?? null,
    isAnswer: hit.isAnswer ?? false,
    isRewound: isRewound ?? false,
    retired: hit.retired ?? null,
    snapshot: file.snapshotProject === undefined ? null : file.path,
  }));
  return JSON.stringify({ hits: items, reach: coverage && { ...coverage, since: coverage.since ?? null } }, null, 2);
}

function showProgress(): (coverage: Coverage) => void {
  let shownAt = Date.now();
  return ({ sessions, unread }) => {
    if (Date.now() - shownAt < BETWEEN_PROGRESS_MS) return;
    shownAt = Date.now();
    console.error(t('Reading session {0} of {1}…', sessions + 1, sessions + unread));
  };
}

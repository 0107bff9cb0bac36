import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findTranscript } from '../claude/projects';
import { handoffText } from '../document/handoff';
import { holdsSummary } from '../document/own-text';
import { parseSummary } from '../document/parse';
import { renderSummary } from '../document/render';
import { keyFileOf, linesIn } from '../document/summary';
import { listFolder } from '../files/if-present';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { redact } from '../secrets/redact';
import { markdownOf, type Snapshot } from '../snapshots/catalog';
import { SnapshotStore, type Stored } from '../snapshots/store';
import { fence } from '../text/fence';
import { localTime } from '../text/local-time';
import { changesIn, type ProjectState } from './changes';
import { lastExchangeIn, type LastExchange } from './last-exchange';
import { titleOf } from './name';
import { branchOf } from './save';
import { sessionInFile, type Session } from './session';
import type { Setup } from './setup';
import { snapshotProjectOf } from './snapshot-folders';
import type { SessionStatus } from './status';
import { keepCurrentEdits } from './user-edits';

const RULE_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md'];
const RULES_FOLDER = '.claude/rules';
const MOST_FILES_TO_LOAD = 5;

interface Source {
  /** The summary that is handed over. */
  markdown: string;
  project: string | undefined;
  branch: string | undefined;
  sessionId: string | undefined;
  title: string | undefined;
}

export interface Handoff extends Source {
  /** What starts the fresh session. */
  text: string;
  /** Its paragraph on what has changed in the project, and the state that this goes by. */
  changes: { text: string; since: ProjectState };
  /** The session that it comes from, if that has gone on since. */
  wentOn?: Session;
}

/** The hand-off from a session as it is now. */
export async function handoffOf(status: SessionStatus, markdown: string): Promise<Handoff> {
  const { session, segment } = status;
  const [project, title, ending] = await Promise.all([
    snapshotProjectOf(session),
    titleOf(status),
    lastExchangeIn(session.path, segment.reach),
  ]);
  const source = { markdown, project, branch: branchOf(status), sessionId: session.id, title };
  return written(source, new Date(), ending);
}

/** The hand-off from a snapshot. It quotes the last exchange only while the transcript is still there. */
export async function handoffFrom(snapshot: Snapshot, { configFolder }: Setup): Promise<Handoff> {
  const { project, facts } = snapshot;
  const { session: sessionId, branch, reach } = facts;
  const path = sessionId === undefined ? undefined : await findTranscript(configFolder, sessionId);
  const ending = path && reach !== undefined ? await lastExchangeIn(path, reach).catch(() => undefined) : undefined;
  const title = facts.title && (await redact(facts.title));
  const source = { markdown: await stateIn(snapshot), project, branch, sessionId, title };
  // A backup is listed by when it was made, but its text is as old as its front matter says.
  const handoff = await written(source, new Date(facts.time ?? snapshot.time), ending);
  return { ...handoff, wentOn: path && ending?.wentOn ? await sessionInFile(path) : undefined };
}

async function written(source: Source, savedAt: Date, ending: LastExchange | undefined): Promise<Handoff> {
  const { markdown, project, branch } = source;
  const exists = (path: string): boolean => project !== undefined && existsSync(resolve(project, path));
  const rules = project === undefined ? [] : await listFolder(join(project, RULES_FOLDER)).catch(() => []);
  const ruleFiles = [
    ...RULE_FILES,
    ...rules.filter((name) => name.endsWith('.md')).map((name) => `${RULES_FOLDER}/${name}`),
  ].filter(exists);
  const keyFiles = linesIn(parseSummary(markdown) ?? [], 'keyFiles').map((line) => keyFileOf(line).path);
  // A summary that is written the next morning still describes the evening.
  const time = ending?.time ?? savedAt;
  const { day, clock } = localTime(time);
  const since = { time, branch, keyFiles };
  const changes = project === undefined ? '' : await changesIn(project, since);
  const text = handoffText(markdown, {
    ...source,
    date: `${day} ${clock.slice(0, 5)}`,
    ending,
    changes,
    ruleFiles,
    filesToLoad: keyFiles.filter((path) => exists(path) && !ruleFiles.includes(path)).slice(0, MOST_FILES_TO_LOAD),
  });
  return { ...source, text, changes: { text: changes, since } };
}

/** A snapshot's text, fit for a prompt. Another tool's is put under our headings, so that the next session inherits it. */
export async function stateIn(snapshot: Snapshot): Promise<string> {
  const markdown = await redact(markdownOf(snapshot));
  if (markdown === '') throw new Problem(t('{0} is empty.', snapshot.name));
  const summary = holdsSummary(markdown) ? undefined : parseSummary(markdown);
  return summary ? `${renderSummary(summary, Infinity).markdown}\n\n${fence('snapshot', markdown)}` : markdown;
}

/** Makes a snapshot the current one. The one that was current is kept. */
export async function restoreSnapshot(snapshot: Snapshot, setup: Setup): Promise<Stored & { handoff: Handoff }> {
  const handoff = await handoffFrom(snapshot, setup);
  await keepCurrentEdits(setup.state, snapshot.project).catch(() => undefined);
  return { ...(await new SnapshotStore(snapshot.project).makeCurrent(snapshot.path)), handoff };
}

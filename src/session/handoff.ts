import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { holdsSummary } from '../document/own-text';
import { parseSummary } from '../document/parse';
import { handoffText } from '../document/prompts';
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
import type { Setup } from './setup';
import { keepCurrentEdits } from './user-edits';

const RULE_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md'];
const RULES_FOLDER = '.claude/rules';
const MOST_FILES_TO_LOAD = 5;

export interface HandoffSource {
  markdown: string;
  project: string | undefined;
  time: Date;
  branch: string | undefined;
}

/** The text that starts a fresh session from a summary. */
export async function handoffOf({ markdown, project, time, branch }: HandoffSource): Promise<string> {
  const exists = (path: string): boolean => project !== undefined && existsSync(resolve(project, path));
  const rules = project === undefined ? [] : await listFolder(join(project, RULES_FOLDER)).catch(() => []);
  const ruleFiles = [
    ...RULE_FILES,
    ...rules.filter((name) => name.endsWith('.md')).map((name) => `${RULES_FOLDER}/${name}`),
  ].filter(exists);
  const keyFiles = linesIn(parseSummary(markdown) ?? [], 'keyFiles').map((line) => keyFileOf(line).path);
  const { day, clock } = localTime(time);
  return handoffText(markdown, {
    date: `${day} ${clock.slice(0, 5)}`,
    branch,
    ruleFiles,
    filesToLoad: keyFiles.filter((path) => exists(path) && !ruleFiles.includes(path)).slice(0, MOST_FILES_TO_LOAD),
  });
}

/** A snapshot's text, fit for a prompt. Another tool's is put under our headings, so that the next session inherits it. */
export async function stateIn(snapshot: Snapshot): Promise<string> {
  const markdown = await redact(markdownOf(snapshot));
  if (markdown === '') throw new Problem(t('{0} is empty.', snapshot.name));
  const summary = holdsSummary(markdown) ? undefined : parseSummary(markdown);
  return summary ? `${renderSummary(summary, Infinity).markdown}\n\n${fence('snapshot', markdown)}` : markdown;
}

export async function handoffFrom(snapshot: Snapshot): Promise<string> {
  const { project, facts } = snapshot;
  // A backup is listed by when it was made, but its text is as old as its front matter says.
  const time = new Date(facts.time ?? snapshot.time);
  return handoffOf({ markdown: await stateIn(snapshot), project, time, branch: facts.branch });
}

/** Makes a snapshot the current one. The one that was current is kept. */
export async function restoreSnapshot(snapshot: Snapshot, setup: Setup): Promise<Stored & { handoff: string }> {
  const handoff = await handoffFrom(snapshot);
  await keepCurrentEdits(setup.state, snapshot.project).catch(() => undefined);
  return { ...(await new SnapshotStore(snapshot.project).makeCurrent(snapshot.path)), handoff };
}

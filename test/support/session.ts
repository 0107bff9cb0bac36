import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { transcriptPath } from '../../src/claude/projects';
import { saveSnapshot } from '../../src/session/save';
import { Session } from '../../src/session/session';
import type { Setup } from '../../src/session/setup';
import { readStatus } from '../../src/session/status';
import { summarise } from '../../src/session/summarise';
import type { Trigger } from '../../src/snapshots/format';
import { preferencesFrom } from '../../src/state/preferences';
import { SharedState } from '../../src/state/shared-state';
import { temporaryFolder } from './folder';
import { SESSION_ID, transcript, type TranscriptBuilder } from './transcript';

/** An empty project and an empty Claude Code folder, with the given preferences. */
export function workplace(preferences = {}) {
  const root = temporaryFolder();
  const [project, configFolder] = [join(root, 'project'), join(root, 'claude')];
  mkdirSync(project);
  const state = new SharedState(configFolder);
  const setup: Setup = { configFolder, env: {}, state, preferences: preferencesFrom(preferences) };

  /** A session of the project. Each use case first writes out what was added to `log`. */
  function open(log: TranscriptBuilder = transcript({ cwd: project }), folder = project) {
    const { sessionId = SESSION_ID } = log.options;
    const session = new Session(sessionId, transcriptPath(configFolder, folder, sessionId), folder);
    const written = () => (log.appendTo(session.path), session);
    const status = () => readStatus(written(), setup, { title: true });
    const summary = () => summarise(written(), setup);
    const save = async (trigger: Trigger = 'save') =>
      saveSnapshot(await status(), setup, (await summary()).markdown, trigger);
    return { log, session, written, status, summary, save };
  }

  /** A new session in another folder, with one turn about its goal. */
  const openIn = (cwd: string, goal = 'Fix the login check.') =>
    open(transcript({ cwd, sessionId: randomUUID() }).prompt(goal).reply(), cwd);

  return { project, configFolder, state, setup, open, openIn };
}

export const statusOf = (log: TranscriptBuilder, preferences = {}) => workplace(preferences).open(log).status();

import { Session } from '../../../src/session/session';
import { loadSetup } from '../../../src/session/setup';
import { preferencesFrom } from '../../../src/state/preferences';
import { TimelineReader } from '../../../src/timeline/reader';
import { timelineView } from '../../../src/views/timeline/view';
import { createSandbox } from '../../rig/sandbox';
import { SESSION_ID } from '../../support/transcript';

/** A session whose transcript is still to be written, on a machine with no settings. */
export async function newSession(preferences = {}) {
  const sandbox = createSandbox();
  const setup = { ...(await loadSetup(sandbox.env)), preferences: preferencesFrom(preferences) };
  return { sandbox, setup, session: new Session(SESSION_ID, sandbox.transcriptPath(SESSION_ID), '/project') };
}

export async function historyOf(built, preferences = {}) {
  const { sandbox, session, setup } = await newSession(preferences);
  sandbox.write(session.path, built.text());
  return new TimelineReader(session).read(setup);
}

export const viewOf = async (built, preferences = {}) => timelineView(await historyOf(built, preferences));

import { findTranscript } from '../claude/projects';
import { attendedAt, isHeadless, liveSessions, type LiveSession } from '../claude/registry';
import { realFolder } from '../state/path-key';
import type { Handoff } from './handoff';
import { titleIn } from './name';
import type { Setup } from './setup';

/** A running Claude Code that a hand-off can go to. */
export interface Receiver extends LiveSession {
  title: string | undefined;
}

/** The interactive sessions that run in a project, the one last prompted first. */
export async function receiversIn(setup: Setup, project: string): Promise<Receiver[]> {
  const real = await realFolder(project);
  const found = (await lastPromptedFirst(setup)).map(async (live) =>
    !isHeadless(live.entrypoint) && (await realFolder(live.cwd)) === real ? [await asReceiver(setup, live)] : [],
  );
  return (await Promise.all(found)).flat();
}

/**
 * Who may be meant to get a hand-off: its own session if that runs, else those of its project. Among several, the user
 * has to choose. `focusedPid` decides where the own session is open twice.
 */
export async function receiversOf(
  setup: Setup,
  { sessionId, project }: Pick<Handoff, 'sessionId' | 'project'>,
  focusedPid?: number,
): Promise<Receiver[]> {
  const own = (await lastPromptedFirst(setup)).filter((live) => live.sessionId === sessionId);
  const meant = own.find(({ pid }) => pid === focusedPid) ?? own[0];
  if (meant) return [await asReceiver(setup, meant)];
  return project === undefined ? [] : receiversIn(setup, project);
}

async function asReceiver(setup: Setup, live: LiveSession): Promise<Receiver> {
  const path = await findTranscript(setup.configFolder, live.sessionId);
  return { ...live, title: path && (await titleIn(path, setup)) };
}

async function lastPromptedFirst({ configFolder }: Setup): Promise<LiveSession[]> {
  return (await liveSessions(configFolder)).sort((a, b) => attendedAt(b) - attendedAt(a));
}

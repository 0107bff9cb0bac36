import * as vscode from 'vscode';
import { expandHome, variablesForFolder } from '../../claude/config-folder';
import { findTranscript, projectsFolder } from '../../claude/projects';
import type { Follower } from '../../following/follower';
import { Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { idInFileName } from '../../session/session';
import type { Setup } from '../../session/setup';
import type { SessionStatus } from '../../session/status';
import { aboutSession } from '../../views/sessions';
import { registerCommands, requireTrust } from '../commands';
import { resumeInPanel } from '../panel/commands';
import type { Parts } from '../parts';

/** Takes the user back into a session. */
export function registerResume({ sessions, configuration, messages }: Parts): vscode.Disposable {
  async function resume(status: SessionStatus, { session, live, isInPanel }: Follower): Promise<void> {
    const { folder } = await sessions.target(session);
    if (isInPanel && folder !== undefined && (await resumeInPanel(folder, session.id))) return;
    if (live) {
      // A second process would write into the same transcript.
      messages.inform(aboutSession(status, t("This session is running already, outside this window's terminals.")));
      return;
    }
    requireTrust();
    const setup = configuration.setup();
    // Only an id of this form is safe to type into a shell.
    const id = idInFileName(session.path);
    if (id === undefined || !(await findTranscript(setup.configFolder, id)))
      throw new Problem(t('Claude Code can resume only a session in {0}.', projectsFolder(setup.configFolder)));
    resumeInTerminal(setup, id, folder);
  }

  return registerCommands(messages, {
    resumeSession: async (argument) => {
      await sessions.monitor.scan();
      // One that has had no prompt yet cannot be read, but its terminal can be shown.
      const { session } = await sessions.target(argument);
      const live = session && sessions.monitor.followerOf(session.path)?.live;
      const terminal = live && (await sessions.terminals.of(live.pid));
      if (terminal) terminal.show();
      else await sessions.use(argument, resume);
    },
    async copySessionId(argument) {
      const { session } = await sessions.target(argument);
      if (!session) throw sessions.noSession();
      await vscode.env.clipboard.writeText(session.id);
      messages.mention(t('Copied the session id {0}.', session.id));
    },
  });
}

function resumeInTerminal({ configFolder, preferences: { claudePath } }: Setup, id: string, cwd?: string): void {
  const env = variablesForFolder(process.env, configFolder);
  // Shells quote a path each in their own way, so a named program runs without one.
  const program = claudePath === undefined ? {} : { shellPath: expandHome(claudePath), shellArgs: ['--resume', id] };
  const terminal = vscode.window.createTerminal({ cwd, env, ...program });
  if (claudePath === undefined) terminal.sendText(`claude --resume ${id}`);
  terminal.show();
}

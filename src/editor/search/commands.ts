import { existsSync } from 'node:fs';
import type * as vscode from 'vscode';
import { registerCommands } from '../commands';
import type { Parts } from '../parts';
import { showSearch } from './picker';
import { nameOf, projectScope, sessionScope, snapshotScope } from './scopes';

export function registerSearch(parts: Parts): vscode.Disposable {
  const { sessions, messages } = parts;

  async function searchProject(argument: unknown): Promise<void> {
    const { session, folder } = await sessions.target(argument);
    if (folder === undefined) throw sessions.noSession();
    showSearch(parts, projectScope(parts, { session, folder }));
  }

  async function searchSession(argument: unknown): Promise<void> {
    const { session, folder } = await sessions.target(argument);
    if (!session) throw sessions.noSession();
    // A session has no transcript before its first prompt, so what the user looks for is in an earlier one.
    if (!existsSync(session.path)) return searchProject({ session });
    showSearch(parts, sessionScope(parts, { session, folder }, await nameOf(parts, session)));
  }

  return registerCommands(messages, {
    searchSession,
    searchProject,
    searchSnapshots: async (argument) => showSearch(parts, snapshotScope(parts, await sessions.target(argument))),
  });
}

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import * as vscode from 'vscode';
import * as z from 'zod/mini';
import { shaped } from '../../text/fields';

const EXTENSION = 'anthropic.claude-code';
export const PANEL_VARIABLES = 'claudeCode.environmentVariables';

const variable = z.object({ name: z.string(), value: z.coerce.string() });

/** What the chat panel adds to its sessions' environment. Only the user's own settings count, never a repository's. */
export function panelVariables(): NodeJS.ProcessEnv {
  const listed = vscode.workspace.getConfiguration().inspect(PANEL_VARIABLES)?.globalValue;
  const variables = (Array.isArray(listed) ? listed : []).flatMap((entry) => shaped(variable, entry) ?? []);
  return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
}

/** The chat panel's own copy of Claude Code, for a user who has none on `PATH`. */
export function panelProgram(): string | undefined {
  const folder = vscode.extensions.getExtension(EXTENSION)?.extensionPath;
  if (folder === undefined) return undefined;
  const namesIn = (one: string): string[] => ['claude', 'claude.exe', 'claude.cmd'].map((name) => join(one, name));
  if ((process.env.PATH ?? '').split(delimiter).filter(Boolean).flatMap(namesIn).some(existsSync)) return undefined;
  return namesIn(join(folder, 'resources', 'native-binary')).find(existsSync);
}

import * as vscode from 'vscode';
import * as z from 'zod/mini';
import { t } from '../l10n/t';
import type { Session } from '../session/session';
import { registerCommands, runCommand } from './commands';
import type { Parts } from './parts';

/** Copies a tip's rule as a line for CLAUDE.md. */
export async function copyRule({ messages }: Parts, rule: string, session: Session | undefined): Promise<void> {
  await vscode.env.clipboard.writeText(`- ${rule}\n`);
  messages.inform(t('The rule is copied. Paste it into CLAUDE.md.'), [
    t('Keep for this project'),
    () => runCommand('keepForProject', { rule, session }),
  ]);
}

export function registerRules(parts: Parts): vscode.Disposable {
  return registerCommands(parts.messages, {
    copyRule: async (rule) => copyRule(parts, z.parse(z.string(), rule), (await parts.sessions.shownNow())?.session),
  });
}

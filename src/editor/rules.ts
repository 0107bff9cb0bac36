import * as vscode from 'vscode';
import * as z from 'zod/mini';
import { t } from '../l10n/t';
import { registerCommands, runCommand } from './commands';
import type { Parts } from './parts';

/** Copies a tip's rule as a line for CLAUDE.md. */
export async function copyRule({ messages }: Parts, rule: string): Promise<void> {
  await vscode.env.clipboard.writeText(`- ${rule}\n`);
  messages.inform(t('The rule is copied. Paste it into CLAUDE.md.'), [
    t('Keep for this project'),
    () => runCommand('keepForProject', { rule }),
  ]);
}

export function registerRules(parts: Parts): vscode.Disposable {
  return registerCommands(parts.messages, { copyRule: (rule) => copyRule(parts, z.parse(z.string(), rule)) });
}

import type { Setup } from '../session/setup';
import { hookShell } from './hook-entries';
import { launcherFolder } from './launcher';
import { launcherCommand } from './launcher-scripts';

/** The command line that Claude may run without asking. Its words and flags follow after a space. */
export async function recallCommand(setup: Setup): Promise<string> {
  return launcherCommand(await hookShell(setup), launcherFolder(setup.state), 'recall');
}

/** The entry of `permissions.allow` for that one subcommand, unless the user's setting leaves it out. */
export async function recallRule(setup: Setup): Promise<string | undefined> {
  if (!setup.preferences.allowRecall) return undefined;
  const tool = (await hookShell(setup)) === 'sh' ? 'Bash' : 'PowerShell';
  return `${tool}(${await recallCommand(setup)} *)`;
}

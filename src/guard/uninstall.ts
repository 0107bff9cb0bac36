import { existsSync } from 'node:fs';
import { configFolderOf } from '../claude/config-folder';
import { causeOf } from '../l10n/problem';
import { loadSetup, type Setup } from '../session/setup';
import { configFoldersServed, forgetInstallation, installationsOf, wereAllUninstalled } from './installations';
import { planAndApply } from './plan';
import { planGuardOff } from './turn-off';

/** Takes the guard out of every file that it changed, unless another installation still uses it. */
export async function uninstall(bundle: string, env: NodeJS.ProcessEnv): Promise<void> {
  for (const folder of new Set([configFolderOf(env), ...(await configFoldersServed(bundle))])) {
    try {
      const setup = await loadSetup({ ...env, CLAUDE_CONFIG_DIR: folder });
      if (!existsSync(setup.state.folder)) continue;
      await forgetInstallation(setup.state, bundle);
      if ((await installationsOf(setup.state)).length > 0) continue;
      for (const note of await takeOut(setup)) console.error(note);
    } catch (error) {
      console.error(causeOf(error));
    }
  }
}

/**
 * The editor runs the uninstall script only when its server next starts, which can be weeks away. So the extension and
 * the hooks do the same as soon as they see that it was uninstalled. Gives whether it was.
 */
export async function retireIfUninstalled(setup: Setup): Promise<boolean> {
  if (!(await wereAllUninstalled(setup.state))) return false;
  await takeOut(setup);
  return true;
}

async function takeOut(setup: Setup): Promise<string[]> {
  return (await planAndApply(setup, () => planGuardOff(setup, { all: true, sparesOthers: true }))).notes;
}

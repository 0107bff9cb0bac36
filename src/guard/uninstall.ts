import { existsSync } from 'node:fs';
import { configFolderOf } from '../claude/config-folder';
import { causeOf } from '../l10n/problem';
import { loadSetup } from '../session/setup';
import { configFoldersServed, forgetInstallation, installationsOf } from './installations';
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
      const { notes } = await planAndApply(setup, () => planGuardOff(setup, { all: true }));
      for (const note of notes) console.error(note);
    } catch (error) {
      console.error(causeOf(error));
    }
  }
}

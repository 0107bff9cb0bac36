import { t } from '../l10n/t';
import type { Setup } from '../session/setup';
import { hasLauncher } from './launcher';
import { recallCommand } from './recall-rule';

/** Tells Claude when and how to search the earlier conversation. Without the launcher there is no command to name. */
export async function searchAdvice(setup: Setup): Promise<string> {
  if (!hasLauncher(setup.state)) return '';
  return t(
    'When you need something from the earlier conversation that is not here, such as a list, a command that worked, a path or a reason, search for it before you guess, ask or work it out again. Run `{0} WORDS` with a few keywords, trying each language of the conversation.',
    await recallCommand(setup),
  );
}

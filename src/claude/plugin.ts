import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { excerpt } from '../text/excerpt';
import { runClaude, type ClaudeSetup } from './program';

const PLUGIN = 'context-guard@context-guard';
const TIMEOUT_MS = 60_000;

/** Installs or updates the plugin for the user, offline. The folder is its own marketplace. */
export async function installPlugin(setup: ClaudeSetup, pluginFolder: string): Promise<void> {
  // Claude Code keeps reading a marketplace where it was added, and the extension's folder goes with each update.
  const copy = join(setup.state.folder, 'plugin');
  try {
    // What an earlier version shipped, and this one does not, must go.
    await rm(copy, { recursive: true, force: true });
    await cp(pluginFolder, copy, { recursive: true });
  } catch (error) {
    throw new Problem(t('Cannot copy {0} to {1}: {2}.', pluginFolder, copy, causeOf(error)));
  }
  for (const step of [
    ['marketplace', 'add', copy],
    ['install', PLUGIN],
    ['update', PLUGIN],
  ]) {
    const { isSuccess, stdout, stderr } = await runClaude(setup, ['plugin', ...step], { timeoutMs: TIMEOUT_MS });
    if (!isSuccess) throw new Problem(t('Claude Code did not install the plugin: {0}', excerpt(stderr || stdout, 300)));
  }
}

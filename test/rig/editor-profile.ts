import { join } from 'node:path';
import type { Sandbox } from './sandbox';

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'chat.commandCenter.enabled': false,
  'extensions.ignoreRecommendations': true,
  'remote.autoForwardPorts': false,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
};

export const userDataOf = (sandbox: Sandbox) => join(sandbox.root, 'editor');

/** Gives an editor its own settings and extensions inside the sandbox. Returns the arguments that select them. */
export function createProfile(sandbox: Sandbox, settings: object = {}) {
  const userData = userDataOf(sandbox);
  sandbox.write(join(userData, 'User/settings.json'), JSON.stringify({ ...QUIET_SETTINGS, ...settings }, null, 2));
  return [`--user-data-dir=${userData}`, `--extensions-dir=${join(sandbox.root, 'extensions')}`];
}

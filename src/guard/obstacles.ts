import { compactionSettings, type SettingsLayer } from '../claude/settings';
import { t } from '../l10n/t';
import { isLater, lineBeneathGuards, PERCENT_VARIABLE, WINDOW_VARIABLE } from './line';
import { holdsGuard } from './presence';

/** What in Claude Code's settings keeps an installed guard from working as it was set. */
export function obstaclesIn(layers: SettingsLayer[]): string[] {
  const ours = layers.findLast(holdsGuard);
  const hookSwitch = layers.findLast(({ settings }) => settings.disableAllHooks !== undefined);
  const policy = layers.find(({ scope, settings }) => scope === 'managed' && settings.allowManagedHooksOnly);
  const obstacles = [
    hookSwitch?.settings.disableAllHooks &&
      t('No hook runs, because {0} sets {1}.', hookSwitch.path, 'disableAllHooks'),
    policy && t('No hook runs, because {0} sets {1}.', policy.path, 'allowManagedHooksOnly'),
    ...[PERCENT_VARIABLE, WINDOW_VARIABLE].map((name) => ours && overrideOf(name, ours, layers)),
    soonerLineIn(layers),
  ];
  return obstacles.filter((obstacle) => typeof obstacle === 'string');
}

function overrideOf(name: string, ours: SettingsLayer, layers: SettingsLayer[]): string | undefined {
  const value = ours.settings.env?.[name];
  const winner = layers.findLast(({ settings }) => settings.env?.[name] !== undefined);
  const winning = winner?.settings.env?.[name] ?? '';
  return value !== undefined && winner && winning !== value
    ? t("{0} sets {1} to {2}, which wins over the guard's {3}.", winner.path, name, winning, value)
    : undefined;
}

/** The user's own line, set after the guard or in another project, which the guard's variables outrank. */
function soonerLineIn(layers: SettingsLayer[]): string | undefined {
  const [own, inEffect] = [lineBeneathGuards(layers), compactionSettings(layers, {})];
  return (own.window ?? own.percent) !== undefined && isLater(inEffect, own)
    ? t('The guard hides a setting of yours that compacts sooner. Turn the guard on for this project to keep it.')
    : undefined;
}

import type { SettingsLayer } from '../claude/settings';
import { t } from '../l10n/t';
import { PERCENT_VARIABLE, WINDOW_VARIABLE } from './line';
import { isGuardOn } from './presence';

/** What in Claude Code's settings keeps an installed guard from working as it was set. */
export function obstaclesIn(layers: SettingsLayer[]): string[] {
  const ours = layers.findLast((layer) => isGuardOn([layer]));
  const hookSwitch = layers.findLast(({ settings }) => settings.disableAllHooks !== undefined);
  const policy = layers.find(({ scope, settings }) => scope === 'managed' && settings.allowManagedHooksOnly);
  const obstacles = [
    hookSwitch?.settings.disableAllHooks &&
      t('No hook runs, because {0} sets {1}.', hookSwitch.path, 'disableAllHooks'),
    policy && t('No hook runs, because {0} sets {1}.', policy.path, 'allowManagedHooksOnly'),
    ...[PERCENT_VARIABLE, WINDOW_VARIABLE].map((name) => ours && overrideOf(name, ours, layers)),
  ];
  return obstacles.filter((obstacle) => typeof obstacle === 'string');
}

function overrideOf(name: string, ours: SettingsLayer, layers: SettingsLayer[]): string | undefined {
  const value = ours.settings.env?.[name];
  const winner = layers.findLast(({ settings }) => settings.env?.[name] !== undefined);
  const winning = winner?.settings.env?.[name] ?? '';
  if (value === undefined || !winner) return undefined;
  if (winning !== value)
    return t("{0} sets {1} to {2}, which wins over the guard's {3}.", winner.path, name, winning, value);

  const smaller = layers.findLast(({ settings }) => settings.autoCompactWindow !== undefined);
  return name === WINDOW_VARIABLE && smaller && Number(smaller.settings.autoCompactWindow) < Number(value)
    ? t(
        "The guard's window hides the smaller autoCompactWindow in {0}. Turn the guard on for this project to keep it.",
        smaller.path,
      )
    : undefined;
}

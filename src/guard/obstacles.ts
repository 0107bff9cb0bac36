import {
  isSwitchedOn,
  PERCENT_VARIABLE,
  soonestSettings,
  variableIn,
  WINDOW_VARIABLE,
} from '../claude/compaction-settings';
import { SMALL_CONTEXT } from '../claude/models';
import type { ClaudeSettings, SettingsLayer } from '../claude/settings';
import { t } from '../l10n/t';
import { isLater, isTooSoon, pointBeneathGuards, tooSoonMessage } from './compaction-point';
import { holdsGuard } from './presence';

/** Settings that switch off the hooks of every file. Some count only as an organisation's policy. */
const HOOK_SWITCHES: { key: keyof ClaudeSettings; isPolicy: boolean }[] = [
  { key: 'disableAllHooks', isPolicy: false },
  { key: 'allowManagedHooksOnly', isPolicy: true },
  { key: 'strictPluginOnlyCustomization', isPolicy: true },
];
const HOOKLESS_MODES = ['CLAUDE_CODE_SIMPLE', 'CLAUDE_CODE_SAFE_MODE'];

/** What keeps Claude Code from running any of our hooks. */
export function hookBlockersIn(layers: SettingsLayer[], env: NodeJS.ProcessEnv): string[] {
  const switches = HOOK_SWITCHES.flatMap(({ key, isPolicy }) => {
    const layer = layers.findLast(
      ({ scope, settings, skipped }) => !skipped && (!isPolicy || scope === 'managed') && settings[key] !== undefined,
    );
    const value = layer?.settings[key];
    const isSet = value === true || (Array.isArray(value) && value.includes('hooks'));
    return layer && isSet ? [t('No hook runs, because {0} sets {1}.', layer.path, key)] : [];
  });
  // A project's settings cannot choose these.
  const outer = layers.filter(({ scope }) => scope === 'user' || scope === 'managed');
  const modes = HOOKLESS_MODES.filter((name) => isSwitchedOn(variableIn(outer, env, name)));
  return [...switches, ...modes.map((name) => t('No hook runs, because {0} is set.', name))];
}

/** What keeps Claude Code from compacting where the guard was set to, or makes that a bad place. */
export function pointFaultsIn(all: SettingsLayer[]): string[] {
  const layers = all.filter(({ skipped }) => !skipped);
  const ours = layers.findLast(holdsGuard);
  const [own, inEffect] = [pointBeneathGuards(layers), soonestSettings(layers, {})];
  const faults = [
    ...[PERCENT_VARIABLE, WINDOW_VARIABLE].map((name) => ours && overrideOf(name, ours, layers)),
    // The user's own compaction point, set after the guard or in another project, which the guard's variables outrank.
    (own.window ?? own.percent) !== undefined &&
      isLater(inEffect, own) &&
      t(
        'The guard overrides a setting of yours that compacts sooner. To use yours, turn the guard on for this project.',
      ),
    inEffect.isAutomatic && isTooSoon(inEffect, SMALL_CONTEXT) && tooSoonMessage(inEffect),
  ];
  return faults.filter((fault) => typeof fault === 'string');
}

function overrideOf(name: string, ours: SettingsLayer, layers: SettingsLayer[]): string | undefined {
  const value = ours.settings.env?.[name];
  const winner = layers.findLast(({ settings }) => settings.env?.[name] !== undefined);
  const winning = winner?.settings.env?.[name] ?? '';
  return value !== undefined && winner && winning !== value
    ? t("{0} sets {1} to {2}, which wins over the guard's {3}.", winner.path, name, winning, value)
    : undefined;
}

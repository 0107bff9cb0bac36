import { ALIASES, AUTO_WINDOW, modelName, SMALLEST_WINDOW } from './models';
import type { ClaudeSettings, SettingsLayer } from './settings';

export const PERCENT_VARIABLE = 'CLAUDE_AUTOCOMPACT_PCT_OVERRIDE';
export const WINDOW_VARIABLE = 'CLAUDE_CODE_AUTO_COMPACT_WINDOW';

/** What decides when Claude Code compacts. */
export interface CompactionSettings {
  /** The model that is set, and then those that the short names stand for. Each keeps its `[1m]`. */
  models: string[];
  window: number | undefined;
  percent: number | undefined;
  isAutomatic: boolean;
  /** Not even `/compact` works. */
  isDisabled: boolean;
  isLimitedTo200k: boolean;
  maxContext: number | undefined;
  maxOutput: number | undefined;
}

/** A variable as Claude Code sees it: the settings files win over the process. */
export function variableIn(layers: SettingsLayer[], processEnv: NodeJS.ProcessEnv, name: string): string | undefined {
  return latestFirst(layers).find(({ env }) => env?.[name] !== undefined)?.env?.[name] ?? processEnv[name];
}

export function isSwitchedOn(variable: string | undefined): boolean {
  return /^(1|true|yes|on)$/i.test(variable ?? '');
}

/** With no `model`, the window is that of a model that has none of its own. */
export function compactionSettings(
  layers: SettingsLayer[],
  processEnv: NodeJS.ProcessEnv,
  model?: string,
): CompactionSettings {
  const files = latestFirst(layers);
  const setting = <Key extends keyof ClaudeSettings>(key: Key): ClaudeSettings[Key] | undefined =>
    files.find((settings) => settings[key] !== undefined)?.[key];
  const variable = (name: string): string | undefined => variableIn(layers, processEnv, name) || undefined;
  const defaultOf = (alias: string): string | undefined => variable(`ANTHROPIC_DEFAULT_${alias.toUpperCase()}_MODEL`);
  const nameOf = (id: string): string => modelName(defaultOf(modelName(id)) ?? ALIASES.get(modelName(id)) ?? id);

  const isDisabled = isSwitchedOn(variable('DISABLE_COMPACT'));
  const isAutomatic =
    !isDisabled && setting('autoCompactEnabled') !== false && !isSwitchedOn(variable('DISABLE_AUTO_COMPACT'));
  const percent = parseFloat(variable(PERCENT_VARIABLE) ?? '');
  const chosen = variable('ANTHROPIC_MODEL') ?? setting('model') ?? variable('ANTHROPIC_DEFAULT_MODEL');
  const isThisModel = (key: string): boolean => model !== undefined && nameOf(key) === nameOf(model);
  return {
    models: [chosen, ...[...ALIASES.keys()].map(defaultOf)].filter((id) => id !== undefined),
    window: tokensIn(variable(WINDOW_VARIABLE)) ?? (isAutomatic ? windowIn(files, isThisModel) : undefined),
    percent: percent > 0 && percent <= 100 ? percent : undefined,
    isAutomatic,
    isDisabled,
    isLimitedTo200k: isSwitchedOn(variable('CLAUDE_CODE_DISABLE_1M_CONTEXT')),
    maxContext: tokensIn(variable('CLAUDE_CODE_MAX_CONTEXT_TOKENS')),
    maxOutput: tokensIn(variable('CLAUDE_CODE_MAX_OUTPUT_TOKENS')),
  };
}

/** The same, with the smallest window that any model has. `/autocompact` sets one for a single model. */
export function soonestSettings(layers: SettingsLayer[], processEnv: NodeJS.ProcessEnv): CompactionSettings {
  const general = compactionSettings(layers, processEnv);
  const windows = latestFirst(layers)
    .flatMap(({ modelSettings = {} }) => Object.keys(modelSettings))
    .map((model) => compactionSettings(layers, processEnv, model).window)
    .concat(general.window);
  return windows.every((window) => window === undefined)
    ? general
    : { ...general, window: Math.min(...windows.map((window) => window ?? AUTO_WINDOW)) };
}

function latestFirst(layers: SettingsLayer[]): ClaudeSettings[] {
  return layers.flatMap(({ settings, skipped }) => (skipped ? [] : [settings])).reverse();
}

/** Within a file, a model's own window replaces the general one. One that is too small is ignored. */
function windowIn(files: ClaudeSettings[], isThisModel: (key: string) => boolean): number | undefined {
  const window = files
    .flatMap(({ modelSettings = {}, autoCompactWindow }) => [
      ...Object.entries(modelSettings).flatMap(([key, own]) => (isThisModel(key) ? [own.autoCompactWindow] : [])),
      autoCompactWindow,
    ])
    .find((value) => value === 'auto' || (value ?? 0) >= SMALLEST_WINDOW);
  return window === 'auto' ? undefined : window;
}

/** Such as `150000`, `150,000`, `150k` or `0.5m`. */
function tokensIn(text = ''): number | undefined {
  const unit = /k$/i.test(text) ? 1000 : /m$/i.test(text) ? 1_000_000 : 1;
  const tokens = Math.round(parseFloat(text.replaceAll(',', '')) * unit);
  return tokens > 0 ? tokens : undefined;
}

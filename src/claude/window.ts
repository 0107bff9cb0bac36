import { AUTO_WINDOW, factsOf, LARGE_CONTEXT, SMALL_CONTEXT, WITH_1M_SUFFIX, type ModelFacts } from './models';
import type { CompactionSettings } from './settings';

export const SMALLEST_WINDOW = 100_000;
/** Claude Code keeps this much of the window free, and takes a percentage of what the second figure leaves. */
const COMPACTION_RESERVE = 33_000;
const OUTPUT_RESERVE = 20_000;
/** How far from its line a compaction may come without contradicting the window. */
const LEEWAY = 1.25;

export interface WindowClues {
  ourSetting: number | undefined;
  settings: CompactionSettings;
  /** The model that replied last, and the one that was chosen, whose name keeps `[1m]`. */
  model: string | undefined;
  chosenModel: string | undefined;
  version: string | undefined;
  /** The model's context size, as Claude Code reported it to the Stop hook. */
  reportedContext: number | undefined;
  peakTokens: number;
  /** The size at which the segment's opening compaction came, if it was automatic. */
  autoCompactedAt: number | undefined;
}

export interface Window {
  /** What Claude Code's `/context` divides by. */
  tokens: number;
  source: 'setting' | 'claudeSettings' | 'reported' | 'model' | 'usage' | 'compaction';
  /** About where Claude Code will compact by itself. */
  compactsAt: number | undefined;
}

export function findWindow(clues: WindowClues): Window | undefined {
  const { ourSetting, settings, peakTokens } = clues;
  const found = correct(fromClaudeCode(clues), clues);
  // A window set below every model's is the user's own yardstick; only usage that no small model allows overrules it.
  if (ourSetting === undefined) return found;
  if (peakTokens > Math.max(ourSetting, SMALL_CONTEXT))
    return found ?? windowOf(LARGE_CONTEXT, 'usage', settings, false);
  return { tokens: ourSetting, source: 'setting', compactsAt: found?.compactsAt };
}

export function compactionLine(window: number, percent: number | undefined): number {
  return Math.min(window - COMPACTION_RESERVE, Math.floor(((percent ?? Infinity) * (window - OUTPUT_RESERVE)) / 100));
}

function fromClaudeCode(clues: WindowClues): Window | undefined {
  const { settings, reportedContext } = clues;
  const facts = modelFacts(clues);
  if (settings.window !== undefined) {
    const tokens = Math.min(Math.max(settings.window, SMALLEST_WINDOW), facts?.context ?? LARGE_CONTEXT);
    if (tokens === settings.window || !facts) return windowOf(tokens, 'claudeSettings', settings, true);
    return windowOf(tokens, tokens < facts.context ? 'claudeSettings' : 'model', settings, true);
  }
  if (!facts) return undefined;
  // The percentage, set alone, switches the automatic window off.
  const tokens = settings.percent === undefined ? facts.window : facts.context;
  const source = facts === WITH_1M_SUFFIX && !clues.chosenModel ? 'claudeSettings' : 'model';
  return windowOf(tokens, tokens === reportedContext ? 'reported' : source, settings, facts.hasLine);
}

function modelFacts(clues: WindowClues): ModelFacts | undefined {
  const { settings, model, chosenModel, version, reportedContext, peakTokens } = clues;
  const listed = factsOf(model ?? chosenModel, version);
  const isLarge = listed?.context === LARGE_CONTEXT;
  const facts = !isLarge && asksFor1M(chosenModel ?? settings.model, model) ? WITH_1M_SUFFIX : listed;
  const provenLarge = facts && peakTokens > facts.context ? LARGE_CONTEXT : undefined;
  const context = reportedContext ?? (settings.isLimitedTo200k && facts ? SMALL_CONTEXT : undefined);
  // With a window in the settings, the size of the model decides whether that window is cut down.
  const actual = context ?? (settings.window === undefined ? undefined : provenLarge);
  return actual === undefined || actual === facts?.context
    ? facts
    : { context: actual, window: actual, hasLine: isLarge };
}

/** Whether a choice such as `sonnet[1m]` asks for the large context, and is about the model that replied. */
function asksFor1M(choice: string | undefined, model: string | undefined): boolean {
  const name = /^(.*)\[1m\]$/i.exec(choice ?? '')?.[1];
  return name !== undefined && (model === undefined || model.includes(name) || name.includes(model));
}

function correct(window: Window | undefined, clues: WindowClues): Window | undefined {
  const { peakTokens, autoCompactedAt, settings } = clues;
  if (!window || peakTokens > LARGE_CONTEXT) return undefined;
  if (peakTokens > window.tokens) {
    const context = modelFacts(clues)?.context ?? LARGE_CONTEXT;
    return windowOf(peakTokens > context ? LARGE_CONTEXT : context, 'usage', settings, false);
  }
  if (autoCompactedAt === undefined) return window;
  // A window that was set or reported may be younger than the compaction.
  if (window.source === 'model' && settings.window === undefined && autoCompactedAt > window.tokens * LEEWAY)
    return windowOf(LARGE_CONTEXT, 'compaction', settings, false);
  const lineIn = (size: number): number => compactionLine(size, settings.percent);
  if (autoCompactedAt * LEEWAY > lineIn(window.tokens)) return window;
  const smaller = [SMALL_CONTEXT, AUTO_WINDOW].find(
    (size) => autoCompactedAt > lineIn(size) - COMPACTION_RESERVE / 2 && Math.max(autoCompactedAt, peakTokens) <= size,
  );
  return smaller === undefined ? window : windowOf(smaller, 'compaction', settings, true);
}

function windowOf(tokens: number, source: Window['source'], settings: CompactionSettings, hasLine: boolean): Window {
  const compactsAt = hasLine && settings.isAutomatic ? compactionLine(tokens, settings.percent) : undefined;
  return { tokens, source, compactsAt };
}

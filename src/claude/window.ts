import type { CompactionSettings } from './compaction-settings';
import {
  ALIASES,
  AUTO_WINDOW,
  factsOf,
  LARGE_CONTEXT,
  modelName,
  SMALL_CONTEXT,
  SMALLEST_WINDOW,
  WITH_1M_SUFFIX,
  type ModelFacts,
} from './models';

/** Claude Code keeps room for a reply, takes a percentage of the rest, and stays a margin below that rest. */
const OUTPUT_RESERVE = 20_000;
const MARGIN = 13_000;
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
  /** The model's largest request in this segment, and its last one before it. */
  peakTokens: number;
  earlierTokens: number | undefined;
  /** About how much of each request is not conversation: the system prompt, tools and rule files. */
  fixedTokens: number | undefined;
  /** The size at which the segment's opening compaction came, if it was automatic. */
  autoCompactedAt: number | undefined;
}

export interface Window {
  /** What Claude Code's `/context` divides by. */
  tokens: number;
  source: 'setting' | 'claudeSettings' | 'reported' | 'model' | 'firstRequest' | 'usage' | 'compaction';
  /** About where Claude Code will compact by itself, in a window of this size. */
  compactsAt: number | undefined;
}

export function findWindow(clues: WindowClues): Window | undefined {
  const { ourSetting, settings, peakTokens } = clues;
  const found = correct(fromClaudeCode(clues), clues);
  if (ourSetting === undefined) return found;
  // A window set below every model's is the user's own yardstick; only usage that no small model allows overrules it.
  if (peakTokens > Math.max(ourSetting, SMALL_CONTEXT))
    return found ?? windowOf(LARGE_CONTEXT, 'usage', settings, false);
  // Where Claude Code seems to have another window, nothing tells which of the two it compacts within.
  const hasLine = found ? found.tokens === ourSetting && found.compactsAt !== undefined : true;
  return windowOf(ourSetting, 'setting', settings, hasLine);
}

export function compactionLine(window: number, percent: number | undefined, maxOutput = OUTPUT_RESERVE): number {
  const usable = window - Math.min(maxOutput, OUTPUT_RESERVE);
  return Math.min(usable - MARGIN, Math.floor(((percent ?? Infinity) * usable) / 100));
}

function fromClaudeCode(clues: WindowClues): Window | undefined {
  const { settings, reportedContext, fixedTokens = 0 } = clues;
  const facts = modelFacts(clues);
  if (settings.window !== undefined) {
    const wanted = Math.max(settings.window, SMALLEST_WINDOW);
    const tokens = Math.min(wanted, facts?.context ?? LARGE_CONTEXT);
    return windowOf(tokens, facts && tokens < wanted ? 'model' : 'claudeSettings', settings, true);
  }
  if (!facts) return undefined;

  // The automatic window is off with automatic compaction, and when the percentage is set alone.
  const tokens = settings.isAutomatic && settings.percent === undefined ? facts.window : facts.context;
  // It grows, so that the fixed part of a request never takes more than half of the room.
  const grown = Math.min(2 * fixedTokens + OUTPUT_RESERVE + MARGIN, facts.context);
  if (grown > tokens) return windowOf(grown, 'firstRequest', settings, true);
  const isSet =
    tokens === settings.maxContext || settings.isLimitedTo200k || (facts === WITH_1M_SUFFIX && !clues.chosenModel);
  const source = tokens === reportedContext ? 'reported' : isSet ? 'claudeSettings' : 'model';
  return windowOf(tokens, source, settings, facts.hasLine);
}

function modelFacts(clues: WindowClues): ModelFacts | undefined {
  const { settings, model, chosenModel, version, reportedContext } = clues;
  // A gateway may answer under a name of its own, while Claude Code goes by the one that it asked for.
  const listed = factsOf(model, version) ?? factsOf(chosenModel, version);
  const isLarge = listed?.context === LARGE_CONTEXT;
  const facts = !isLarge && asksFor1M(clues) ? WITH_1M_SUFFIX : listed;
  const limit =
    (!facts || settings.isDisabled ? settings.maxContext : undefined) ??
    (settings.isLimitedTo200k ? SMALL_CONTEXT : undefined);
  // With a window in the settings, the size of the model decides whether that window is cut down.
  const isProvenLarge = settings.window !== undefined && facts && largestRequest(clues) > facts.context;
  const context = reportedContext ?? limit ?? (isProvenLarge ? LARGE_CONTEXT : undefined);
  if (context === undefined || context === facts?.context) return facts;
  return { context, window: context, hasLine: isLarge || context === settings.maxContext };
}

/** Whether a choice such as `sonnet[1m]` asks for the large context, and is about the model in use. */
function asksFor1M({ settings, model, chosenModel }: WindowClues): boolean {
  const name = modelName(model ?? chosenModel ?? settings.models[0] ?? '');
  const fitting = (chosenModel === undefined ? settings.models : [chosenModel]).find((id) => {
    const choice = modelName(id);
    // A short name with no suffix leaves the matter to the variable that it stands for.
    return choice === name || (ALIASES.has(choice) && name.includes(choice) && has1MSuffix(id));
  });
  return fitting !== undefined && has1MSuffix(fitting);
}

const has1MSuffix = (id: string): boolean => /\[1m\]$/i.test(id);
const largestRequest = ({ peakTokens, earlierTokens = 0 }: WindowClues): number => Math.max(peakTokens, earlierTokens);

/** What the transcript proves outranks the table and the settings. */
function correct(window: Window | undefined, clues: WindowClues): Window | undefined {
  const { autoCompactedAt, settings } = clues;
  // A window that was set or reported may be younger than the compaction.
  const isDefault = (window?.source ?? 'model') === 'model' && settings.window === undefined;
  const proven = isDefault ? largestRequest(clues) : clues.peakTokens;
  if (proven > LARGE_CONTEXT) return undefined;
  if (proven > (window?.tokens ?? AUTO_WINDOW)) {
    const context = modelFacts(clues)?.context ?? LARGE_CONTEXT;
    return windowOf(proven > context ? LARGE_CONTEXT : context, 'usage', settings, false);
  }
  if (!window || autoCompactedAt === undefined) return window;
  if (isDefault && autoCompactedAt > window.tokens * LEEWAY)
    return windowOf(LARGE_CONTEXT, 'compaction', settings, false);
  const lineIn = (size: number): number => compactionLine(size, settings.percent);
  if (autoCompactedAt * LEEWAY > lineIn(window.tokens)) return window;
  const smaller = [SMALL_CONTEXT, AUTO_WINDOW].find(
    (size) =>
      autoCompactedAt > lineIn(size) - (OUTPUT_RESERVE + MARGIN) / 2 && Math.max(autoCompactedAt, proven) <= size,
  );
  return smaller === undefined ? window : windowOf(smaller, 'compaction', settings, true);
}

function windowOf(tokens: number, source: Window['source'], settings: CompactionSettings, hasLine: boolean): Window {
  const { isAutomatic, percent, maxOutput } = settings;
  const line = compactionLine(tokens, percent, maxOutput);
  return { tokens, source, compactsAt: hasLine && isAutomatic && line > 0 ? line : undefined };
}

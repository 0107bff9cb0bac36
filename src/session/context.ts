import { compactionSettings } from '../claude/compaction-settings';
import { modelName } from '../claude/models';
import type { SettingsLayer } from '../claude/settings';
import { findWindow, type Window } from '../claude/window';
import type { ReportedContext } from '../state/reported-context';
import type { Context } from '../state/tallies';
import type { EventOf, TranscriptEvent, Usage } from '../transcript/events';
import type { Setup } from './setup';

const FIRST_SEGMENT = 'start';
const CHARS_PER_TOKEN = 4;
/** What a compaction usually leaves besides the system prompt and tools: Claude's summary, our text, the last reply. */
const SUMMARY_TOKENS = 10_000;

/** Where reading begins. `lastUsage` is that of the last reply before it. */
export function contextAtStart(lastUsage: Usage | undefined): Context {
  return { id: FIRST_SEGMENT, offset: 0, peakTokens: 0, model: lastUsage?.model, lastTokens: lastUsage?.contextTokens };
}

/** Of the earlier segment it keeps only the last reply, which a reader that begins here can look up too. */
export function contextAfter(opening: EventOf<'compaction'>, { model, lastTokens }: Context): Context {
  const { id, at, trigger, tokensBefore } = opening;
  return {
    id: id ?? String(at.offset),
    offset: at.offset,
    autoCompactedAt: trigger === 'auto' ? tokensBefore : undefined,
    model,
    lastTokens,
    earlierTokens: lastTokens,
    peakTokens: 0,
  };
}

export function noteContext(context: Context, event: TranscriptEvent): void {
  if (event.kind === 'place') notePlace(context, event);
  else if (event.kind === 'model') noteChoice(context, event.id);
  else if (event.kind === 'usage') noteUsage(context, event);
  else if ((event.kind === 'prompt' || event.kind === 'claudeSummary') && context.fixedTokens === undefined) {
    const texts = [event.text, ...(event.kind === 'prompt' ? event.pasted : [])];
    context.openingChars = texts.reduce((sum, { length }) => sum + length, context.openingChars ?? 0);
  }
}

function notePlace(context: Context, { version, isContinued }: EventOf<'place'>): void {
  context.version = version;
  if (isContinued && context.id === FIRST_SEGMENT && context.firstTokens === undefined) context.isContinued = true;
}

function noteChoice(context: Context, id: string): void {
  const { chosenModel, model } = context;
  const isChange = chosenModel === undefined ? !isSameModel(model ?? id, id) : chosenModel !== id;
  if (isChange) forgetModel(context);
  context.chosenModel = id;
  context.isChoiceNewer = true;
}

function noteUsage(context: Context, { model, contextTokens }: Usage): void {
  if (context.model !== undefined && model !== context.model) forgetModel(context);
  // A Claude Code whose window follows the first request names its model before that request.
  context.fixedTokens ??= context.chosenModel === undefined ? 0 : Math.max(0, contextTokens - openingTokens(context));
  context.fixedTokens = Math.min(context.fixedTokens, contextTokens);
  context.firstTokens ??= contextTokens;
  context.peakTokens = Math.max(context.peakTokens, contextTokens);
  context.lastTokens = contextTokens;
  context.model = model;
  context.isChoiceNewer = false;
}

function openingTokens({ openingChars = 0 }: Context): number {
  return Math.round(openingChars / CHARS_PER_TOKEN);
}

/** About how many tokens a compaction would free, if the segment's first request tells what would be left. */
export function freeableTokens(context: Context): number | undefined {
  const { id, firstTokens, lastTokens } = context;
  if (firstTokens === undefined || lastTokens === undefined || context.isContinued) return undefined;
  // The first request after a compaction shows what one leaves in this session, summary included.
  const left = id === FIRST_SEGMENT ? Math.max(0, firstTokens - openingTokens(context)) + SUMMARY_TOKENS : firstTokens;
  return Math.max(0, lastTokens - left);
}

/** What one model took, or compacted at, proves nothing of the next. */
function forgetModel(context: Context): void {
  Object.assign(context, { peakTokens: 0, earlierTokens: undefined, autoCompactedAt: undefined });
}

const isSameModel = (one: string, other: string): boolean => modelName(one) === modelName(other);

/** What is known of the window from outside the transcript. */
interface Surroundings {
  setup: Setup;
  settings: SettingsLayer[];
  /** As the Stop hook left it, perhaps for an earlier model. */
  reported: ReportedContext | undefined;
  /** The model's context size, if Claude Code has just told it. */
  reportedContext: number | undefined;
}

export function windowOf(context: Context, surroundings: Surroundings): Window | undefined {
  const { setup, settings, reported, reportedContext } = surroundings;
  const { chosenModel, version, peakTokens, earlierTokens, fixedTokens, autoCompactedAt } = context;
  const model = context.isChoiceNewer ? chosenModel : context.model;
  return findWindow({
    ourSetting: setup.preferences.contextWindow,
    settings: compactionSettings(settings, setup.env, model),
    reportedContext: reportedContext ?? (isAbout(reported, model, chosenModel) ? reported?.tokens : undefined),
    ...{ model, chosenModel, version, peakTokens, earlierTokens, fixedTokens, autoCompactedAt },
  });
}

/** A report names the model as it was chosen, so `[1m]` tells two sizes of one model apart. */
function isAbout(reported: ReportedContext | undefined, model?: string, chosenModel?: string): boolean {
  if (reported?.model === undefined || model === undefined) return true;
  const isAsChosen = chosenModel !== undefined && isSameModel(chosenModel, model);
  return isAsChosen ? reported.model === chosenModel : isSameModel(reported.model, model);
}

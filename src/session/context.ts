import { compactionSettings } from '../claude/compaction-settings';
import { modelName } from '../claude/models';
import type { SettingsLayer } from '../claude/settings';
import { findWindow, type Window } from '../claude/window';
import type { ReportedContext } from '../state/reported-context';
import type { Context } from '../state/tallies';
import type { EventOf, TranscriptEvent, Usage } from '../transcript/events';
import type { Setup } from './setup';

const CHARS_PER_TOKEN = 4;

/** Where reading begins. `lastUsage` is that of the last reply before it. */
export function contextAtStart(lastUsage: Usage | undefined): Context {
  return { id: 'start', offset: 0, peakTokens: 0, model: lastUsage?.model, lastTokens: lastUsage?.contextTokens };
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
  if (event.kind === 'place') context.version = event.version;
  else if (event.kind === 'model') noteChoice(context, event.id);
  else if (event.kind === 'usage') noteUsage(context, event);
  else if ((event.kind === 'prompt' || event.kind === 'claudeSummary') && context.fixedTokens === undefined) {
    const texts = [event.text, ...(event.kind === 'prompt' ? event.pasted : [])];
    context.openingChars = texts.reduce((sum, { length }) => sum + length, context.openingChars ?? 0);
  }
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
  const conversation = Math.round((context.openingChars ?? 0) / CHARS_PER_TOKEN);
  context.fixedTokens ??= context.chosenModel === undefined ? 0 : Math.max(0, contextTokens - conversation);
  context.fixedTokens = Math.min(context.fixedTokens, contextTokens);
  context.peakTokens = Math.max(context.peakTokens, contextTokens);
  context.lastTokens = contextTokens;
  context.model = model;
  context.isChoiceNewer = false;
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

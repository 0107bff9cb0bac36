import { compactionSettings, type SettingsLayer } from '../claude/settings';
import { findWindow, type Window } from '../claude/window';
import type { ReportedContext } from '../state/reported-context';
import type { EventOf, Place, TranscriptEvent } from '../transcript/events';
import type { Setup } from './setup';

/** What a segment tells of the context that it fills. */
export interface Context {
  /** The id of the compaction that opened it, or `start`. */
  id: string;
  opening: EventOf<'compaction'> | undefined;
  place?: Place;
  model?: string;
  chosenModel?: string;
  /** The largest request that the present model has taken. */
  peakTokens: number;
}

export function contextAfter(opening: Context['opening']): Context {
  return { id: opening ? (opening.id ?? String(opening.at.offset)) : 'start', opening, peakTokens: 0 };
}

export function noteContext(context: Context, event: TranscriptEvent): void {
  if (event.kind === 'place') context.place = event;
  else if (event.kind === 'model') context.chosenModel = event.id;
  else if (event.kind === 'usage') {
    context.peakTokens = Math.max(event.contextTokens, event.model === context.model ? context.peakTokens : 0);
    context.model = event.model;
  }
}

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
  const { model, chosenModel, place, peakTokens, opening } = context;
  const isAboutThisModel = reported?.model === undefined || reported.model.startsWith(model ?? '');
  return findWindow({
    ourSetting: setup.preferences.contextWindow,
    settings: compactionSettings(settings, setup.env),
    model,
    chosenModel,
    version: place?.version,
    reportedContext: reportedContext ?? (isAboutThisModel ? reported?.tokens : undefined),
    peakTokens,
    autoCompactedAt: opening?.trigger === 'auto' ? opening.tokensBefore : undefined,
  });
}

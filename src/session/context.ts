import { compactionSettings, type SettingsLayer } from '../claude/settings';
import { findWindow, type Window } from '../claude/window';
import type { ReportedContext } from '../state/reported-context';
import type { Context } from '../state/tallies';
import type { EventOf, TranscriptEvent } from '../transcript/events';
import type { Setup } from './setup';

export function contextAfter(opening: EventOf<'compaction'> | undefined): Context {
  if (!opening) return { id: 'start', offset: 0, peakTokens: 0 };
  const { id, at, trigger, tokensBefore } = opening;
  const autoCompactedAt = trigger === 'auto' ? tokensBefore : undefined;
  return { id: id ?? String(at.offset), offset: at.offset, autoCompactedAt, peakTokens: 0 };
}

export function noteContext(context: Context, event: TranscriptEvent): void {
  if (event.kind === 'place') context.version = event.version;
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
  const { model, chosenModel, version, peakTokens, autoCompactedAt } = context;
  const isAboutThisModel = reported?.model === undefined || reported.model.startsWith(model ?? '');
  return findWindow({
    ourSetting: setup.preferences.contextWindow,
    settings: compactionSettings(settings, setup.env),
    model,
    chosenModel,
    version,
    reportedContext: reportedContext ?? (isAboutThisModel ? reported?.tokens : undefined),
    peakTokens,
    autoCompactedAt,
  });
}

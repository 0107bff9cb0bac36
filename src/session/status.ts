import { compactionSettings, readSettingsLayers, type SettingsLayer } from '../claude/settings';
import { findWindow, type Window } from '../claude/window';
import { assess, type Health } from '../health/assess';
import { thresholdsOf } from '../health/thresholds';
import { readReportedContext, type ReportedContext } from '../state/reported-context';
import type { EarlierWanted } from '../transcript/earlier';
import { Tail, type OnProgress } from '../transcript/tail';
import { Activity, type Segment } from './activity';
import type { Session } from './session';
import type { Setup } from './setup';

export interface SessionStatus {
  session: Session;
  title: string | undefined;
  health: Health;
  window: Window | undefined;
  /** Of the whole file only if `compactions` was wanted. */
  compactions: number;
  segment: Segment;
  settings: SettingsLayer[];
  reported: ReportedContext | undefined;
}

export interface StatusOptions extends EarlierWanted {
  onProgress?: OnProgress;
  /** The model's context size, if Claude Code has just told it. */
  reportedContext?: number;
  /** An earlier status, if only the transcript has changed since. No other file is then read. */
  since?: SessionStatus;
}

/** How a session is now. Only its last segment is parsed. */
export async function readStatus(session: Session, setup: Setup, options: StatusOptions = {}): Promise<SessionStatus> {
  const { preferences } = setup;
  const key = [
    'activity',
    preferences.largeReadLines,
    preferences.longOutputLines,
    options.compactions,
    options.title,
  ].join();
  const tail = session.tail(
    key,
    () => new Tail(session.path, (earlier) => new Activity(earlier, preferences), options),
  );
  const [settings, reported, activity] = await Promise.all([
    options.since?.settings ?? readSettingsLayers(setup.configFolder, session.project),
    options.since ? options.since.reported : readReportedContext(setup.state, session.id),
    tail.read(options.onProgress),
  ]);

  const segment = { ...activity.segment };
  const isAboutThisModel = reported?.model === undefined || reported.model.startsWith(segment.model ?? '');
  const window = findWindow({
    ourSetting: preferences.contextWindow,
    settings: compactionSettings(settings, setup.env),
    model: segment.model,
    chosenModel: segment.chosenModel,
    version: segment.place?.version,
    reportedContext: options.reportedContext ?? (isAboutThisModel ? reported?.tokens : undefined),
    peakTokens: segment.peakTokens,
    autoCompactedAt: segment.opening?.trigger === 'auto' ? segment.opening.tokensBefore : undefined,
  });
  const health = assess(segment.counts, thresholdsOf(preferences), window?.tokens ?? null);
  return {
    session,
    title: activity.title,
    health,
    window,
    compactions: activity.compactions,
    segment,
    settings,
    reported,
  };
}

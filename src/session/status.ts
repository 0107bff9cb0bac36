import { isPanel } from '../claude/panel';
import { readSettingsLayers, type SettingsLayer } from '../claude/settings';
import type { Window } from '../claude/window';
import { assess, type Health } from '../health/assess';
import { thresholdsOf } from '../health/thresholds';
import { readReportedContext, type ReportedContext } from '../state/reported-context';
import type { EarlierWanted } from '../transcript/earlier';
import type { OnProgress } from '../transcript/pass';
import { Tail } from '../transcript/tail';
import { Activity, type Segment } from './activity';
import { windowOf } from './context';
import type { Session } from './session';
import type { Setup } from './setup';

export interface SessionStatus {
  session: Session;
  title: string | undefined;
  health: Health;
  window: Window | undefined;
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
  const key = ['activity', preferences.largeReadLines, preferences.longOutputLines, options.title].join();
  const tail = session.reader(
    key,
    () => new Tail(session.path, (earlier) => new Activity(earlier, preferences), { lastSegment: options }),
  );
  const [settings, reported, activity] = await Promise.all([
    options.since?.settings ?? readSettingsLayers(setup.configFolder, session.project),
    options.since ? options.since.reported : readReportedContext(setup.state, session.id),
    tail.read(options.onProgress),
  ]);

  const segment = { ...activity.segment };
  const env = isPanel(segment.place?.entrypoint) ? (setup.panelEnv ?? setup.env) : setup.env;
  const { reportedContext } = options;
  const window = windowOf(segment, { setup: { ...setup, env }, settings, reported, reportedContext });
  const health = assess(segment.counts, thresholdsOf(preferences), window?.tokens ?? null);
  return { session, title: activity.title, health, window, segment, settings, reported };
}

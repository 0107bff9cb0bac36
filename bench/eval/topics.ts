import { TopicTracker } from '../../src/topics/tracker';
import type { TranscriptEvent } from '../../src/transcript/events';
import { share } from './share';
import { promptsOf, readSessions, splicesOf, stretchesOf, type Session } from './splices';
import labels from './topic-labels.json';

interface Row {
  figure: string;
  value: string;
}

const LABELS = new Map<string, { newTask?: number[]; unclear?: number[] }>(Object.entries(labels.sessions));

export async function evaluateTopics(corpusFolder: string): Promise<Row[]> {
  const sessions = await readSessions(corpusFolder);
  return [...splicedRows(sessions), ...unsplicedRows(sessions), stretchRow(sessions)];
}

/** A change counts as found only if it is laid at the prompt that opens the second session, or at a resend of it. */
function splicedRows(sessions: Session[]): Row[] {
  const splices = [...splicesOf(sessions)].map(({ first, second, before, after }) => {
    const prompts = promptsOf(after);
    const openings = new Set(prompts.filter(({ text }) => text === prompts[0].text).map(({ at }) => at));
    return {
      isOneProject: first.project === second.project,
      isFound: track([...before, ...after]).changes.some(({ at }) => openings.has(at)),
    };
  });
  const found = (isOneProject: boolean) =>
    rate(
      splices.filter((splice) => splice.isOneProject === isOneProject),
      ({ isFound }) => isFound,
    );
  return [
    { figure: 'Topic changes found, all splices', value: rate(splices, ({ isFound }) => isFound) },
    { figure: 'Topic changes found, spliced across projects', value: found(false) },
    { figure: 'Topic changes found, spliced within a project', value: found(true) },
  ];
}

function unsplicedRows(sessions: Session[]): Row[] {
  const judged = sessions
    .filter(({ segments }) => promptsOf(segments.flat()).length > 1)
    .map(({ name, segments }) => {
      const trackers = segments.map(track);
      const changes = trackers.flatMap((tracker) => tracker.changes.map(({ at }) => at.line));
      return { label: LABELS.get(name), changes, topics: Math.max(...trackers.map(({ topics }) => topics.length)) };
    });
  const singleTask = judged.filter(({ label }) => label && !label.newTask && !label.unclear);
  const realChanges = judged.flatMap(
    ({ label, changes }) => label?.newTask?.map((line) => changes.includes(line)) ?? [],
  );
  return [
    {
      figure: 'Single-task sessions with a false change',
      value: rate(singleTask, ({ changes }) => changes.length > 0),
    },
    { figure: 'Single-task sessions with a second topic', value: rate(singleTask, ({ topics }) => topics > 1) },
    { figure: 'Topic changes found, as they really happened', value: rate(realChanges, (isFound) => isFound) },
    { figure: 'All sessions with a change, true or false', value: rate(judged, ({ changes }) => changes.length > 0) },
  ];
}

/** Harder than a whole session: with less history, a next step has less to be like. */
function stretchRow(sessions: Session[]): Row {
  const stretches = sessions.flatMap(({ name, segments }) => {
    const label = LABELS.get(name);
    const marked = [...(label?.newTask ?? []), ...(label?.unclear ?? [])];
    return label ? segments.flatMap((segment) => [...stretchesOf(segment, marked)]) : [];
  });
  const value = rate(stretches, (events) => track(events).changes.length > 0);
  return { figure: 'Single-task stretches with a false change', value };
}

function track(events: TranscriptEvent[]): TopicTracker {
  const tracker = new TopicTracker();
  for (const event of events) tracker.see(event);
  return tracker;
}

function rate<Case>(cases: Case[], holds: (one: Case) => boolean): string {
  return share(cases.map(holds));
}

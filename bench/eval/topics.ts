import { SegmentCounts } from '../../src/health/segment';
import { DEFAULT_SIZES } from '../../src/health/thresholds';
import type { TranscriptEvent } from '../../src/transcript/events';
import { eventsBySegment, namesIn } from './corpus';
import { share } from './share';
import labels from './topic-labels.json';

type Label = 'newTask' | 'aside' | 'unclear' | 'repeats';
type SessionLabels = Partial<Record<Label, number[]>>;
/** The lines of one segment that are labelled, and those that health reported. */
type Outcome = Record<Label | 'topicChange' | 'topics' | 'forgetting', number[]>;

/** Scores the labelled sessions that the folders hold, each read whole. */
export async function topicFigures(folders: string[], part: 'tuning' | 'reserved'): Promise<Record<string, string>> {
  const outcomes: Outcome[] = [];
  for (const folder of folders) {
    for (const name of namesIn(folder, '.jsonl').filter((each) => each in labels[part])) {
      const segments = await eventsBySegment(folder, name);
      const prompted = segments.filter((events) => events.some(({ kind }) => kind === 'prompt'));
      outcomes.push(...prompted.map((events) => outcomeOf(events, labels[part][name])));
    }
  }
  return figuresOf(outcomes);
}

function outcomeOf(events: TranscriptEvent[], session: SessionLabels): Outcome {
  const counts = new SegmentCounts(DEFAULT_SIZES);
  for (const event of events) counts.see(event);
  const reported = (id: 'topicChange' | 'topics' | 'forgetting') => counts.evidence(id).map(({ at }) => at.line);
  const labelled = (label: Label) => session[label]?.filter((line) => events.some(({ at }) => at.line === line)) ?? [];
  return {
    newTask: labelled('newTask'),
    aside: labelled('aside'),
    unclear: labelled('unclear'),
    repeats: labelled('repeats'),
    topicChange: reported('topicChange'),
    // The first topic is no verdict.
    topics: reported('topics').slice(1),
    forgetting: reported('forgetting'),
  };
}

/** A report on a prompt that is labelled unclear counts as wrong, and is also shown by itself. */
function figuresOf(outcomes: Outcome[]): Record<string, string> {
  const among = (these: (keyof Outcome)[], those: (keyof Outcome)[]) =>
    share(
      outcomes.flatMap((outcome) =>
        these.flatMap((key) => outcome[key]).map((line) => those.some((key) => outcome[key].includes(line))),
      ),
    );
  const hasRightCount = ({ topics, newTask, aside, unclear }: Outcome) => {
    const least = newTask.length + aside.length;
    return topics.length >= least && topics.length <= least + unclear.length;
  };
  return {
    'topicChange, precision': among(['topicChange'], ['newTask']),
    'topicChange, on unclear prompts': among(['topicChange'], ['unclear']),
    'topicChange, recall': among(['newTask'], ['topicChange']),
    'further topics, precision': among(['topics'], ['newTask', 'aside']),
    'further topics, recall': among(['newTask', 'aside'], ['topics']),
    'segments with the right count': share(outcomes.map(hasRightCount)),
    'forgetting, precision': among(['forgetting'], ['repeats']),
    'forgetting, recall': among(['repeats'], ['forgetting']),
  };
}

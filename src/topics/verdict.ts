import { ROUNDS_OFF } from '../words/lexicon/topic-phrases';
import { says } from '../words/phrases';
import { subjectOf } from './subject';
import type { Turn } from './turn';
import { announcedIn, asks, leansBack, standsAlone } from './wording';

/** A `change` is a new topic for which real work was left. */
export type Verdict = 'same' | 'topic' | 'change';

const CALLS_OF_REAL_WORK = 5;
const TERMS_OF_A_QUESTION = 3;
/** How much of a prompt may have come up before by chance. Claude uses many more words than a person. */
const BY_CHANCE = { asked: 1 / 8, mentioned: 1 / 3 };

/** Whether a turn that opened with these words leaves the earlier ones. Files come first, since terms cost more. */
export function verdictOn(words: string, turn: Turn, earlier: Turn[]): Verdict {
  const sharesFiles = earlier.some((other) => overlap(turn.built, other.touched) || overlap(turn.touched, other.built));
  const hasEdited = earlier.some(({ edits }) => edits > 0);
  const hasWorked = hasEdited || earlier.reduce((sum, { calls }) => sum + calls, 0) >= CALLS_OF_REAL_WORK;
  const hasBuilt = turn.built.size > 0;

  const announced = announcedIn(words);
  if (announced !== undefined) {
    const subject = subjectOf(announced);
    const isNew = subject.length === 0 ? hasBuilt : shareAsked(subject, earlier) <= BY_CHANCE.mentioned;
    if (!isNew) return 'same';
    const isQuestionInPassing = /[?？]$/.test(words) && !hasBuilt;
    return hasWorked && !sharesFiles && !isQuestionInPassing ? 'change' : 'topic';
  }

  const onlyRoundsOff = turn.edits > 0 && !hasBuilt;
  if (sharesFiles || onlyRoundsOff) return 'same';
  // A segment's first edits usually carry out what was discussed, so they prove no more than a question does.
  const isNew = hasEdited && hasBuilt ? namesOtherWork(words, turn, earlier) : isUnrelated(words, turn, earlier);
  if (!isNew) return 'same';
  return hasWorked && hasBuilt ? 'change' : 'topic';
}

/** Whether the words alone allow that the turn is a new task. */
export function namesOtherWork(words: string, turn: Turn, earlier: Turn[]): boolean {
  if (!standsAlone(words)) return false;
  const subject = turn.asked.all();
  return shareAsked(subject, earlier) <= BY_CHANCE.asked && shareMentioned(subject, earlier) <= BY_CHANCE.mentioned;
}

/** Whether a further prompt talks over the turn's request, as "Which would you pick?" does. */
export function talksOver(words: string, turn: Turn): boolean {
  const subject = subjectOf(words);
  return (
    !standsAlone(words) || shareAsked(subject, [turn]) > 0 || shareMentioned(subject, [turn]) > BY_CHANCE.mentioned
  );
}

/** With no edits to show a new task, the turn must have nothing at all in common with the earlier ones. */
function isUnrelated(words: string, turn: Turn, earlier: Turn[]): boolean {
  return (
    !earlier.some((other) => overlap(turn.touched, other.touched)) &&
    asks(words) &&
    subjectOf(words).length >= TERMS_OF_A_QUESTION &&
    !leansBack(words) &&
    !says(ROUNDS_OFF, words) &&
    !turn.asked.all().some((term) => earlier.some((other) => other.mentions(term))) &&
    // After a greeting or a look around, the first real request only names the topic.
    earlier.some((other) => other.edits > 0 || other.asked.all().length > 0)
  );
}

function overlap(files: Set<string>, others: Set<string>): boolean {
  return [...files].some((file) => others.has(file));
}

/** A term counts once for each turn in which the person used it: one that keeps coming back is no chance. */
function shareAsked(subject: string[], turns: Turn[]): number {
  return subject.flatMap((term) => turns.filter(({ asked }) => asked.has(term))).length / subject.length;
}

function shareMentioned(subject: string[], turns: Turn[]): number {
  return subject.filter((term) => turns.some((turn) => turn.mentions(term))).length / subject.length;
}

import type { Footprint } from './footprint';
import type { Stance, Wording } from './stance';

/** A turn stays on a topic that it is at least this much like. The more its wording leans back, the less it takes. */
const LIKENESS_TO_STAY: Record<Stance, number> = { announces: 0.45, asks: 0.28, states: 0.2, leans: 0.1, follows: 0 };
/** With fewer terms and no real work there is little to compare, and half the likeness is enough. */
const TERMS_TO_COMPARE = 4;
const TERMS_OF_A_BRIEF = 6;
const CALLS_OF_A_LONG_TURN = 5;

/** Whether a turn has enough of its own to be a topic. */
const STANDS_ALONE: Record<Stance, (wording: Wording, turn: Footprint) => boolean> = {
  announces: ({ subject }, turn) => subject.length > 0 || turn.isRealWork,
  asks: ({ subject }, turn) => subject.length > 1 || turn.calls >= CALLS_OF_A_LONG_TURN,
  states: ({ subject, isQuestion }, turn) =>
    subject.length >= TERMS_OF_A_BRIEF ||
    turn.calls >= CALLS_OF_A_LONG_TURN ||
    (subject.length > 1 && (isQuestion || turn.calls > 0)),
  leans: ({ subject }, turn) =>
    (subject.length >= TERMS_OF_A_BRIEF && turn.isRealWork) ||
    (subject.length > 2 && turn.calls >= CALLS_OF_A_LONG_TURN),
  follows: () => false,
};

/** Whether a turn leaves every topic so far, given its likeness to the nearest. */
export function departs(wording: Wording, turn: Footprint, likeness: number): boolean {
  const { stance, subject } = wording;
  const isThin = stance !== 'announces' && subject.length < TERMS_TO_COMPARE && !turn.isRealWork;
  return STANDS_ALONE[stance](wording, turn) && likeness < LIKENESS_TO_STAY[stance] / (isThin ? 2 : 1);
}

/** Whether a departure is a new task, and not a question or a remark in passing. */
export function isTask({ stance, isQuestion }: Wording, turn: Footprint): boolean {
  return stance === 'announces' || turn.calls > 0 || (stance === 'asks' && !isQuestion);
}

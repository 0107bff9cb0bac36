/**
 * What one language says at the moments that a summary is made of. Patterns are in lower case and are tried on one
 * sentence. Accents are ignored, and in the Latin alphabet only whole words match. `»` is the start of a clause.
 */
export interface Cues {
  /** Words so common that they tell that a text is in this language. */
  common: RegExp[];
  /** Words after which a new clause begins. */
  joiner: RegExp[];
  /** An opening that adds nothing. */
  filler: RegExp[];
  /** An opening that leans on the sentence before. */
  pointsBack: RegExp[];
  /** An ending that does. */
  endsPointingBack: RegExp[];
  reason: RegExp[];
  /** A reason that is an aim, which only a choice has. */
  purpose: RegExp[];
  negation: RegExp[];
  /** Marks what was not chosen, which follows it. */
  before: RegExp[];
  /** Marks what was not chosen, which precedes it. */
  after: RegExp[];

  // What the person says.
  question: RegExp[];
  request: RegExp[];
  /** A request to change what is there, not to make something. */
  adjustment: RegExp[];
  /** A request that is small by nature, or added to the one before. */
  touchUp: RegExp[];
  /** Makes a request of a question. */
  polite: RegExp[];
  /** Something is observed to be wrong. */
  report: RegExp[];
  rule: RegExp[];
  choice: RegExp[];
  /** How something should be: a choice, unless it only describes a fault or the next task. */
  wish: RegExp[];
  /** An opening that gives a view, even before a question mark. */
  opinion: RegExp[];
  /** An opening that tells what happened or was seen, and asks for nothing. */
  observation: RegExp[];
  /** The writer speaks of themselves, which a pasted document does not. */
  personal: RegExp[];
  /** Sounds like a rule or a choice, and is none. */
  aside: RegExp[];
  /** What Claude just did or said is wrong. */
  rejection: RegExp[];
  changeOfMind: RegExp[];
  yes: RegExp[];
  no: RegExp[];
  /** About how the conversation goes on, not about the work. */
  procedure: RegExp[];

  /** The last sentence of our own hand-off and `/compact` text. */
  handoffClosing: RegExp[];

  // What Claude says.
  offer: RegExp[];
  /** Takes an instruction. */
  agreement: RegExp[];
  /** Accepts a correction. */
  concession: RegExp[];
  chosen: RegExp[];
  /** Says how a problem is solved. */
  remedy: RegExp[];
  /** A change with its alternative or its reason, which may be no more than the mending of a slip. */
  changed: RegExp[];
  /** Narrows how something is to behave. */
  constraint: RegExp[];
  failed: RegExp[];
  /** Gives up one way for another, after saying what was wrong with it. */
  turnsAway: RegExp[];
  /** A warning that can be ignored. Claude says so again each time that it appears. */
  falseAlarm: RegExp[];
  cause: RegExp[];
  withdrawal: RegExp[];
  guess: RegExp[];
  /** Announces a look or a routine step. */
  narration: RegExp[];
  /** The words that open a step, such as "Let me". */
  intent: RegExp[];
  /** Tells of a change that was made. */
  did: RegExp[];
  /** Tells how something behaves since a change. */
  nowDoes: RegExp[];
  /** Says that work is finished or checked, which only a tool's result can show. */
  claim: RegExp[];
  next: RegExp[];

  // Headings of plans and replies.
  decisionsHeading: RegExp[];
  optionsHeading: RegExp[];
  nextHeading: RegExp[];
  backgroundHeading: RegExp[];
}

export type Cue = keyof Cues;

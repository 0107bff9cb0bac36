import type { Carried, Step, Turn } from '../dialogue/turns';
import { typedIn } from '../dialogue/typed';
import type { Label } from '../document/blocks';
import { quotation, type Line } from '../document/line';
import { parseSummary } from '../document/parse';
import { isLasting, linesIn, type Summary } from '../document/summary';
import { deadEndsIn, NO_FACTS, sectionsOf, withNotes, withTurns, type Facts } from '../facts/facts';
import { completes, notesIn, type Notes } from '../notes/block';
import { outlookIn } from '../notes/claude-summary';
import { quotesIn } from '../quotes/quotes';
import { setsRule } from '../quotes/said';
import { changesOf, type Edits } from './edits';
import { fold, type Change } from './fold';
import { goalAfter, goalLine, NO_GOAL, withStatedGoal, withTermsOf, type Goal } from './goal';
import { notedLines, withNotesOf, type TypedWords } from './notes';

/** All that the conversation has settled up to some point. It is plain JSON, and holds no turn. */
export interface History {
  /** Decisions and dead ends. */
  lines: Summary;
  facts: Facts;
  goal: Goal;
}

/** A history, and what was found after it that Claude's notes may still replace. */
export interface Draft extends History {
  found: Line[];
  typed: TypedWords[];
  lastReply: string;
}

export const NO_HISTORY: History = { lines: [], facts: NO_FACTS, goal: NO_GOAL };

const PROGRESS = ['done', 'pending', 'keyFiles'] as const;

export function draftAfter(history: History): Draft {
  return { ...history, found: [], typed: [], lastReply: '' };
}

/** Reads some more turns of a segment. It yields between its stages, so that the caller can let other work run. */
export function* withMoreTurns(start: Draft, turns: Turn[], project: string | undefined): Generator<undefined, Draft> {
  let draft = start;
  for (const { handoff, after } of splitAtHandoffs(turns)) {
    const { lines, facts, goal: goalBefore } = handoff ? inherit(draft, handoff.markdown) : draft;
    let [goal, lastReply] = [goalBefore, draft.lastReply];
    for (const turn of after) {
      goal = goalAfter(goal, [turn], lastReply);
      lastReply = turn.steps.findLast((step) => step.kind === 'reply')?.text ?? lastReply;
      yield;
    }
    const deadEnds = deadEndsIn(after, project);
    yield;
    const rules = [...lines, ...draft.found].filter(({ isRule }) => isRule);
    const quotes = quotesIn(after, { rules, replyBefore: draft.lastReply, deadEnds, tasks: goal.requests });
    yield;
    draft = {
      lines,
      facts: withTurns(facts, after, project),
      goal,
      found: [...draft.found, ...[...quotes, ...deadEnds].sort((a, b) => (a.line ?? 0) - (b.line ?? 0))],
      typed: [...draft.typed, ...after.flatMap(({ steps }) => steps.flatMap(typedWordsIn))],
      lastReply,
    };
    yield;
  }
  return draft;
}

function typedWordsIn(step: Step): TypedWords[] {
  const reason = step.kind === 'toolResult' ? step.reason : undefined;
  const answers = step.kind === 'toolResult' && step.detail?.kind === 'answers' ? step.detail.answers : [];
  const words = step.kind === 'message' ? [step.words] : answers.map(({ answer, notes = '' }) => `${answer}\n${notes}`);
  return [...words, ...(reason ? [typedIn(reason).words] : [])].map((one) => ({ words: one, line: step.at.line }));
}

/** Makes a draft's lines final. Claude's notes, found at `line`, take the place of ours, except the user's rules. */
export function settle(draft: Draft, notes?: Notes, line: number | null = null): History {
  const ours = draft.found.filter(({ isRule, section }) => isRule === true || !completes(notes, section));
  const lines = fold(draft.lines, ours.map(added));
  if (!notes) return { lines, facts: draft.facts, goal: draft.goal };
  const progress = PROGRESS.filter((section) => completes(notes, section));
  return {
    lines: withNotesOf(lines, notes, draft.typed, line),
    facts: withNotes(draft.facts, Object.fromEntries(progress.map((one) => [one, notedLines(notes, one, line)]))),
    goal: withStatedGoal(draft.goal, notedLines(notes, 'goal', line)[0]),
  };
}

/** The history once a compaction has come after it. */
export function asEarlier(history: History): History {
  return { ...history, lines: history.lines.map((line) => (line.isEarlier ? line : { ...line, isEarlier: true })) };
}

/** What a file tells of the time before it, if it opens with a compaction and the session that it forked from is gone. */
export function historyFromOwnText(carried: Carried[], claudeSummary: string, line: number): History {
  const inherited = carried.reduce((history, { markdown }) => inherit(history, markdown), NO_HISTORY);
  const { goal, pending } = outlookIn(claudeSummary);
  const stated: [Label, string[]][] = [
    ['goal', goal ? [goal] : []],
    ['pending', pending],
  ];
  const lists = new Map(stated.filter(([, texts]) => texts.length > 0));
  return asEarlier(settle(draftAfter(inherited), notesIn(claudeSummary) ?? { lists, unfinished: undefined }, line));
}

/** Takes over the lines of a hand-off, with their sources. */
export function inherit(history: History, markdown: string): History {
  const notes = notesIn(markdown);
  const summary = notes ? [] : (parseSummary(markdown) ?? []);
  const filled = PROGRESS.filter((section) => linesIn(summary, section).length > 0);
  const words = [...summary.map(({ text }) => text), ...(notes?.lists.values() ?? [])].flat().join('\n');
  const taken: History = {
    lines: fold(history.lines, summary.filter(isLasting).map(asInherited).map(added)),
    facts:
      filled.length === 0
        ? history.facts
        : withNotes(history.facts, Object.fromEntries(filled.map((one) => [one, linesIn(summary, one)]))),
    goal: withTermsOf(words, withStatedGoal(history.goal, linesIn(summary, 'goal')[0])),
  };
  return notes ? asEarlier(settle(draftAfter(taken), notes)) : taken;
}

/** The six sections, without the user's edits. `openWork` is the part of Pending that outlasts a compaction. */
export function sectionsFrom({ lines, facts }: History): { summary: Summary; openWork: Line[] } {
  const { done, pending, keyFiles, openWork } = sectionsOf(facts);
  return { summary: [...lines, ...done, ...pending, ...keyFiles], openWork };
}

/** The summary with the user's edits and its goal. */
export function withEdits(summary: Summary, goal: Goal, edits: Edits[], title: string | undefined): Summary {
  const line = goalLine(goal, edits, title);
  return [...(line ? [line] : []), ...fold(summary, edits.flatMap(changesOf))];
}

function added(line: Line): Change {
  return { kind: 'add', line };
}

/** Version 0.1.0 and other tools write no marks, so a rule of theirs is known by its words. */
function asInherited(line: Line): Line {
  const isUnmarkedRule = line.source === 'chosen' && !/ → |“/.test(line.text) && setsRule(line.text);
  const rule = isUnmarkedRule && ({ source: 'said', isRule: true, text: quotation(line.text) } as const);
  return { ...line, ...rule, isEarlier: true };
}

/** A hand-off is pasted, or a hook brings it before the first turn. Any other text of ours only repeats what we know. */
function splitAtHandoffs(turns: Turn[]): { handoff?: Carried; after: Turn[] }[] {
  const parts: { handoff?: Carried; after: Turn[] }[] = [{ after: [] }];
  for (const turn of turns) {
    for (const step of turn.steps)
      if (step.kind === 'carried' && (step.isPasted || turn.line === 0)) parts.push({ handoff: step, after: [] });
    parts.at(-1)?.after.push(turn);
  }
  return parts;
}

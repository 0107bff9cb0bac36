import { excerpt } from '../../text/excerpt';
import type { ToolResult } from '../../transcript/events';
import type { Question } from '../../transcript/tools';
import { sentencesOf } from '../../words/sentences';
import { has } from '../cues/match';
import { isQuestion, weightOf } from '../reading/prose';
import type { Finding } from './finding';

const READ_CHARS = 4_000;
const RECOMMENDED = /\s?[(（](?:recommended|recomendad[oa]|추천|권장|推奨)[)）]/gi;

/** The person's answers to Claude's multiple-choice questions. */
export function answersIn({ call: { action }, detail }: ToolResult): Finding[] {
  if (detail?.kind !== 'answers' || action.kind !== 'ask') return [];
  return detail.answers.flatMap(({ question, answer, notes }): Finding[] => {
    const options = action.questions.find((asked) => asked.question === question)?.options ?? [];
    const picked = options.filter(({ label }) => answer === label || answer.split(', ').includes(label));
    const core = sentencesOf(question.slice(0, READ_CHARS)).find(
      (sentence) => isQuestion(sentence) && weightOf(sentence) > 1,
    );
    const asked = excerpt(core ?? question, 180);
    const isProcedure = has(asked, 'procedure');
    if (picked.length > 0 && (isProcedure || has(answer.slice(0, READ_CHARS), 'procedure'))) return [];

    const own = statementsIn(
      [picked.length === 0 ? answer : '', notes?.trim() === answer.trim() ? '' : (notes ?? '')].join('\n'),
    );
    if (picked.length === 0 && (own === '' || (isProcedure && weightOf(own) < 3))) return [];
    const chosen = excerpt([describe(picked), own].join(' '), 400);
    const found = { kind: 'decision', by: 'user' } as const;
    if (isProcedure) return [{ ...found, parts: [chosen] }];
    // A short question, such as "Which one?", may be asked again about something else.
    return [{ ...found, frame: 'answer', parts: [asked, chosen], ...(weightOf(asked) > 0 && { about: asked }) }];
  });
}

function describe(picked: Question['options']): string {
  const labels = picked.map(({ label }) => label.replace(RECOMMENDED, '')).join(', ');
  const description = picked.length === 1 ? picked[0]?.description : undefined;
  return description ? `${labels}: ${opening(description)}` : labels;
}

function opening(description: string): string {
  const [first = '', second = ''] = sentencesOf(description.slice(0, READ_CHARS));
  return excerpt(first.length + second.length < 150 ? `${first} ${second}` : first, 180);
}

/** A typed answer without the questions that it asks back. */
function statementsIn(typed: string): string {
  return sentencesOf(typed.slice(0, READ_CHARS))
    .filter((sentence) => !isQuestion(sentence) && !has(sentence, 'aside'))
    .join(' ');
}

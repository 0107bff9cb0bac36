import type { Message, Turn } from '../dialogue/turns';
import { typedIn } from '../dialogue/typed';
import { holdsWords, openingQuotation, type Line } from '../document/line';
import { answersIn, verdictIn } from './chosen';
import { planLines, reasonsIn } from './claude';
import { choicesIn, rulesIn } from './said';

/** What was settled in words, in the order of the conversation. `rules` are the user's rules from before these turns. */
export function quotesIn(turns: Turn[], rules: Line[], replyBefore = ''): Line[] {
  const lines: Line[] = [];
  const rulesSoFar = [...rules];
  const addRules = (message: Message): void => {
    const found = rulesIn(message, rulesSoFar);
    rulesSoFar.push(...found);
    lines.push(...found);
  };
  let reply = replyBefore;
  for (const step of turns.flatMap(({ steps }) => steps)) {
    if (step.kind === 'message') {
      const verdict = step.how === 'prompt' ? verdictIn(step, reply) : undefined;
      const isNew = ({ text }: Line): boolean => !verdict || !holdsWords(verdict.text, openingQuotation(text) ?? text);
      lines.push(...(verdict ? [verdict] : []), ...(step.how === 'goal' ? [] : choicesIn(step).filter(isNew)));
      addRules(step);
      if (step.how === 'prompt') reply = '';
    } else if (step.kind === 'reply') {
      reply = step.text;
      lines.push(...reasonsIn(step));
    } else if (step.kind === 'plan') lines.push(...planLines(step));
    else if (step.kind === 'toolResult') {
      lines.push(...answersIn(step));
      // The reason for a refusal is listed with the refusal. A rule in it is a rule all the same.
      if (step.reason !== undefined) addRules({ kind: 'message', how: 'note', at: step.at, ...typedIn(step.reason) });
    }
  }
  return lines;
}

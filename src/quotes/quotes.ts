import type { Message, Step, Turn } from '../dialogue/turns';
import { typedIn } from '../dialogue/typed';
import { holdsWords, openingQuotation, type Line } from '../document/line';
import { changesFile } from '../transcript/tools';
import { answersIn, closingQuestionOf, verdictIn } from './chosen';
import { planLines, reasonsIn } from './claude';
import { choicesIn, rulesIn, type Setting } from './said';

/** What was settled in words, in the order of the conversation. `rules` are the user's rules from before these turns. */
export function quotesIn(turns: Turn[], rules: Line[], replyBefore = ''): Line[] {
  const lines: Line[] = [];
  const rulesSoFar = [...rules];
  let [reply, wasInterrupted] = [replyBefore, false];

  function hear(message: Message, steps: Step[], areRulesOnly: boolean): void {
    const isPrompt = message.how === 'prompt';
    const setting: Setting = {
      rules: rulesSoFar,
      asked: isPrompt ? closingQuestionOf(reply) : undefined,
      isInterjection: isPrompt ? wasInterrupted : message.how !== 'command',
      isCarriedOut: isPrompt && reply !== '' && steps.some(isEdit),
    };
    const verdict = isPrompt ? verdictIn(message, reply) : undefined;
    const isNew = ({ text }: Line): boolean => !verdict || !holdsWords(verdict.text, openingQuotation(text) ?? text);
    const found = rulesIn(message, setting);
    rulesSoFar.push(...found);
    lines.push(
      ...(verdict ? [verdict] : []),
      ...(areRulesOnly ? [] : choicesIn(message, setting).filter(isNew)),
      ...found,
    );
    if (isPrompt) [reply, wasInterrupted] = ['', false];
  }

  for (const { steps } of turns) {
    for (const step of steps) {
      if (step.kind === 'message') hear(step, steps, step.how === 'goal');
      else if (step.kind === 'plan') lines.push(...planLines(step));
      else if (step.kind === 'interruption') wasInterrupted = true;
      else if (step.kind === 'reply') {
        reply = step.text;
        lines.push(...reasonsIn(step));
      } else if (step.kind === 'toolResult') {
        lines.push(...answersIn(step));
        // The reason for a refusal is listed with the refusal. A rule in it is a rule all the same.
        if (step.reason !== undefined)
          hear({ kind: 'message', how: 'note', at: step.at, ...typedIn(step.reason) }, steps, true);
      }
    }
  }
  return lines;
}

function isEdit(step: Step): boolean {
  return step.kind === 'toolResult' && step.outcome === 'ok' && changesFile(step.call.action);
}

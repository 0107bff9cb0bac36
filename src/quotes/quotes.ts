import type { Message, Step, Turn } from '../dialogue/turns';
import { typedIn } from '../dialogue/typed';
import { holdsWords, openingQuotation, type Line } from '../document/line';
import { lazy } from '../text/lazy';
import { changesFile } from '../transcript/tools';
import { answersIn, closingQuestionOf, verdictIn } from './chosen';
import { planLines, reasonsIn, titleOf } from './claude';
import { choicesIn, rulesIn, type Setting } from './said';

/**
 * What was settled in words, in the order of the conversation. `rules` are the user's rules from before these turns.
 * A choice that one of the `deadEnds` quotes is not listed again.
 */
export function quotesIn(turns: Turn[], rules: Line[], replyBefore = '', deadEnds: Line[] = []): Line[] {
  const lines: Line[] = [];
  const rulesSoFar = [...rules];
  const plans = turns.flatMap(({ steps }) => steps.filter((step) => step.kind === 'plan'));
  const lastOfTitle = new Set(new Map(plans.map((plan) => [titleOf(plan), plan])).values());
  let [reply, lastEdited] = [replyBefore, new Set<string>()];

  function hear(message: Message, amends: Setting['amends'], ledToEdits = false): void {
    const answered = message.how === 'prompt' ? reply : '';
    const setting: Setting = { rules: rulesSoFar, asked: lazy(() => closingQuestionOf(answered)), amends };
    const found = rulesIn(message, setting);
    // A rule that answers Claude is listed with the question, which then needs no line of its own.
    const verdict = found.some(({ text }) => text.includes(' (Claude: '))
      ? []
      : verdictIn(message, answered, ledToEdits);
    const isNew = ({ text }: Line): boolean =>
      ![...verdict, ...deadEnds].some((other) => holdsWords(other.text, openingQuotation(text) ?? text));
    rulesSoFar.push(...found);
    lines.push(...verdict, ...(message.how === 'goal' ? [] : choicesIn(message, setting).filter(isNew)), ...found);
    if (message.how === 'prompt') reply = '';
  }

  for (const { steps } of turns) {
    const edited = editedIn(steps);
    const isRework = edited.size > 0 && [...edited].every((path) => lastEdited.has(path));
    for (const step of steps) {
      if (step.kind === 'message') hear(step, step.how === 'prompt' && isRework ? 'edits' : undefined, edited.size > 0);
      else if (step.kind === 'plan' && lastOfTitle.has(step)) lines.push(...planLines(step));
      else if (step.kind === 'reply') {
        reply = step.text;
        lines.push(...reasonsIn(step));
      } else if (step.kind === 'toolResult') {
        lines.push(...answersIn(step));
        const amends = step.call.action.kind === 'plan' ? 'plan' : undefined;
        if (step.reason !== undefined)
          hear({ kind: 'message', how: 'note', at: step.at, ...typedIn(step.reason) }, amends);
      }
    }
    if (edited.size > 0) lastEdited = isRework ? lastEdited : edited;
  }
  return lines;
}

function editedIn(steps: Step[]): Set<string> {
  const actions = steps.flatMap((step) =>
    step.kind === 'toolResult' && step.outcome === 'ok' ? [step.call.action] : [],
  );
  return new Set(actions.filter(changesFile).map(({ path }) => path));
}

import type { Message, Step, Turn } from '../dialogue/turns';
import { typedIn } from '../dialogue/typed';
import { holdsWords, openingQuotation, type Line } from '../document/line';
import { lazy } from '../text/lazy';
import { baseName } from '../text/paths';
import { changesFile } from '../transcript/tools';
import { POINTS_BACK } from '../words/lexicon/topic-phrases';
import { says } from '../words/phrases';
import { answersIn, closingQuestionOf, verdictIn, type Outcome } from './chosen';
import { decisionsListedIn, planLines, reasonsIn, titleOf } from './claude';
import { ideaAgreedTo, proposes } from './ideas';
import { saidIn, type Setting } from './said';

/** What else is known of some turns. */
export interface Surroundings {
  /** The user's rules from before them. */
  rules: Line[];
  replyBefore: string;
  /** A choice that one of these quotes is not listed again. */
  deadEnds: Line[];
  /** The requests that began a task. */
  tasks: Line[];
}

/** What was settled in words, in the order of the conversation. */
export function quotesIn(turns: Turn[], { rules, replyBefore, deadEnds, tasks }: Surroundings): Line[] {
  const lines: Line[] = [];
  let claudes: Line[] = [];
  const rulesSoFar = [...rules];
  const plans = turns.flatMap(({ steps }) => steps.filter((step) => step.kind === 'plan'));
  const lastOfTitle = new Set(new Map(plans.map((plan) => [titleOf(plan), plan])).values());
  let [reply, lastEdited] = [replyBefore, new Set<string>()];

  /** What the user last proposed, while it has only been talked over. */
  let idea: Message | undefined;

  function hear(message: Message, amends: Setting['amends'], ledTo: Outcome = 'talk'): void {
    const answered = message.how === 'prompt' ? reply : '';
    const task = tasks.find(({ line, time }) => line === message.at.line && time === message.at.timestamp)?.text;
    const asked = lazy(() => closingQuestionOf(answered));
    const { rules: found, choices: chosen } = saidIn(message, { rules: rulesSoFar, asked, amends, task });
    // A rule that answers Claude is listed with the question, which then needs no line of its own.
    const isAnswered = found.some(({ text }) => text.includes(' (Claude: '));
    const verdict = isAnswered ? [] : verdictIn(message, answered, ledTo);
    const agreed = idea && ledTo === 'edits' && message.how === 'prompt' ? ideaAgreedTo(idea, message, reply) : [];
    const choices = message.how === 'goal' ? [] : chosen;
    // "Don't make this change" is clear only beside the call that it refused.
    const standing = found.filter((rule) => !(says(POINTS_BACK, rule.text) && isQuotedIn(deadEnds, rule)));
    rulesSoFar.push(...standing);
    lines.push(...verdict, ...agreed);
    lines.push(...choices.filter((choice) => !isQuotedIn([...verdict, ...agreed, ...deadEnds], choice)), ...standing);
    if (message.how !== 'prompt') return;
    idea = ledTo === 'edits' ? undefined : proposes(message) ? message : idea;
    reply = '';
  }

  for (const { steps } of turns) {
    const reasons: Line[] = [];
    const edited = editedIn(steps);
    const ledTo = edited.size > 0 ? 'edits' : steps.some(({ kind }) => kind === 'toolResult') ? 'errand' : 'talk';
    const isRework = edited.size > 0 && [...edited].every((path) => lastEdited.has(path));
    const words = steps.find((step) => step.kind === 'message')?.words ?? '';
    for (const step of steps) {
      if (step.kind === 'message') hear(step, step.how === 'prompt' && isRework ? 'edits' : undefined, ledTo);
      else if (step.kind === 'plan' && lastOfTitle.has(step)) lines.push(...planLines(step));
      else if (step.kind === 'reply') {
        reply = step.text;
        reasons.push(...reasonsIn(step), ...decisionsListedIn(step));
      } else if (step.kind === 'toolResult') {
        lines.push(...answersIn(step, words));
        const amends = step.call.action.kind === 'plan' ? 'plan' : undefined;
        if (step.reason !== undefined)
          hear({ kind: 'message', how: 'note', at: step.at, ...typedIn(step.reason) }, amends);
      }
    }
    // While it works, Claude rules the same thing out several times. Its last words know most.
    const lastDeadEnd = reasons.findLast(({ section }) => section === 'doNotRepeat')?.line;
    claudes = claudes.filter((earlier) => !mayBeFixed(earlier, edited));
    claudes.push(...reasons.filter(({ section, line }) => section === 'decisions' || line === lastDeadEnd));
    if (edited.size > 0) lastEdited = isRework ? lastEdited : edited;
  }
  return [...lines, ...claudes].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

function isQuotedIn(lines: Line[], { text }: Line): boolean {
  return lines.some((other) => holdsWords(other.text, openingQuotation(text) ?? text));
}

/** What Claude said does not work in a file may work once that file has been changed. */
function mayBeFixed({ section, text }: Line, edited: Set<string>): boolean {
  return section === 'doNotRepeat' && [...edited].some((path) => text.includes(baseName(path)));
}

function editedIn(steps: Step[]): Set<string> {
  const actions = steps.flatMap((step) =>
    step.kind === 'toolResult' && step.outcome === 'ok' ? [step.call.action] : [],
  );
  return new Set(actions.filter(changesFile).map(({ path }) => path));
}

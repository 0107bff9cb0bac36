import { excerpt } from '../../text/excerpt';
import { NEW_TOPIC } from '../../words/lexicon/topic-phrases';
import { says } from '../../words/phrases';
import { has } from '../cues/match';
import { capitalised, leadsOn, weightOf } from '../reading/prose';

export const GOAL_CHARS = 260;

/** "Please fix it" needs the sentence that says what. */
export function withSubject(lead: string, sentences: string[]): string {
  if (weightOf(lead) >= 3 && !leadsOn(lead) && !has(lead, 'pointsBack')) return lead;
  const at = sentences.indexOf(lead);
  const [before, after] = [sentences[at - 1], sentences[at + 1]];
  if (before && (weightOf(before) > weightOf(lead) || has(lead, 'pointsBack')) && !has(before, 'rule', 'choice'))
    return `${excerpt(before, Math.max(80, GOAL_CHARS - lead.length - 1))} ${lead}`;
  const goesOn = after && (leadsOn(lead) || weightOf(lead) < 2) && !has(after, 'rule', 'choice');
  return goesOn ? `${lead} ${after}` : lead;
}

/** "Goal:" and "Something different:" only announce it. */
export function withoutLabel(goal: string): string {
  const [label = ''] = /^[^:`]{1,40}: (?=\S+ \S)/.exec(goal) ?? [];
  return says(NEW_TOPIC, label) || /^(?:goal|task|objetivo|tarea|목표):/i.test(label)
    ? capitalised(goal.slice(label.length))
    : goal;
}

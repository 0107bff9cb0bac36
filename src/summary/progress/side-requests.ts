import { subjectOf } from '../../topics/subject';
import { CARRIES_ON, ROUNDS_OFF } from '../../words/lexicon/topic-phrases';
import { says } from '../../words/phrases';
import { termsOf } from '../../words/terms';
import { has } from '../cues/match';
import { isQuestion, leadsOn } from '../reading/prose';
import type { Scene } from '../reading/scene';
import type { Speech } from '../reading/speech';

const PASTED = /`[^`]{60,}`/g;

/**
 * Whether a request serves the goal that stands: it rounds the work off, adjusts it, or reports or asks about it.
 * Words in common are not enough, since the next task in one project has them too.
 */
export function servesGoal(goal: string, request: string, speech: Speech, scene: Scene): boolean {
  const subject = new Set(subjectOf(request.replace(PASTED, ' ')));
  const [isTouchUp, goesOn] = [has(request, 'touchUp'), says(CARRIES_ON, request)];
  if (((isTouchUp || goesOn) && subject.size <= 2) || (goesOn && leadsOn(request))) return true;
  const inGoal = termsOf(goal);
  const shared = [...subject].filter((term) => inGoal.has(term) || scene.mentions(term)).length;
  if (isTouchUp || says(ROUNDS_OFF, request)) return subject.size <= 1 || shared > 0;

  const [isBuilt, isAdjustment] = [scene.edited.size > 0, has(request, 'adjustment')];
  // Until something is built there is nothing to adjust: the work starts here.
  if (!isBuilt && isAdjustment && has(request, 'request', 'polite')) return false;
  const isReport = has(speech.text, 'report');
  if (isReport && isBuilt) return subject.size === 0 || shared > 0;
  if (goesOn || isReport || speech.occasion === 'steer' || (isQuestion(request) && !has(request, 'polite')))
    return shared * 4 >= subject.size;
  return isAdjustment && shared * 3 >= subject.size;
}

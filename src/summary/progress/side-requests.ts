import { has } from '../../conversation/cues/findings/match';
import { CARRIES_ON, ROUNDS_OFF } from '../../conversation/cues/topic-phrases';
import { says } from '../../conversation/phrases';
import { subjectOf } from '../../conversation/subject';
import { termsOf } from '../../text/words';
import { isQuestion, leadsOn } from '../reading/prose';
import type { Scene } from '../reading/scene';
import type { Speech } from '../reading/speech';
import { sharedBy } from '../settling/sameness';

const PASTED = /`[^`]{60,}`/g;

/**
 * Whether a request serves the goal that stands: it rounds the work off, adjusts it, or reports or asks about it.
 * Words in common are not enough, since the next task in one project has them too.
 */
export function servesGoal(goal: string, request: string, speech: Speech, scene: Scene): boolean {
  const subject = new Set(subjectOf(request.replace(PASTED, ' ')));
  const atHand = termsOf([goal, ...scene.edited, ...scene.said.map(({ text }) => text)].join(' '));
  const shared = sharedBy(subject, atHand);
  const [isTouchUp, goesOn] = [has(request, 'touchUp'), says(CARRIES_ON, request)];
  if (((isTouchUp || goesOn) && subject.size <= 2) || (goesOn && leadsOn(request))) return true;
  const isReport = has(speech.text, 'report');
  if (isTouchUp || says(ROUNDS_OFF, request)) return shared > 0 || subject.size <= 1;
  if (isReport && scene.edited.size > 0) return shared > 0 || subject.size === 0;
  if (goesOn || isReport || speech.occasion === 'steer' || (isQuestion(request) && !has(request, 'polite')))
    return shared * 4 >= subject.size;
  return has(request, 'adjustment') && shared * (scene.edited.size > 0 ? 3 : 2) >= subject.size;
}

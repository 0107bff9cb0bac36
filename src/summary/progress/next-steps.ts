import type { Item } from '../../document/summary';
import { t } from '../../l10n/t';
import { excerpt } from '../../text/excerpt';
import { has } from '../cues/match';
import { isTitled } from '../reading/passages';
import { closed, isQuestion, trimmed, weightOf } from '../reading/prose';
import type { Scene } from '../reading/scene';
import { questionIn } from '../reading/speech';

const STEP_CHARS = 200;
const STEPS_SHOWN = 8;

/** What Claude's last words say comes next: its list of steps, its open question, or what it was in the middle of. */
export function nextStepsIn(scene: Scene): Item[] {
  const steps = scene.said.flatMap(({ sentences, heading, level, isNested }) => {
    const text = sentences.join(' ');
    if (level || isNested || text.replace(/[:：]$/, '') === heading) return [];
    if (isTitled(heading, 'nextHeading')) return isQuestion(text) ? [] : [text];
    return sentences.filter((sentence) => has(sentence, 'next') && !isQuestion(sentence));
  });
  const texts = steps.slice(0, STEPS_SHOWN).map((step) => excerpt(step, STEP_CHARS));
  if (scene.isOver) {
    const question = questionIn(scene);
    if (question && weightOf(question) > 0) texts.push(t('Claude asked: “{0}”', excerpt(question, STEP_CHARS)));
  } else if (steps.length === 0) {
    const last = scene.said.at(-1)?.sentences.slice(-4) ?? [];
    const doing = trimmed(last.filter((sentence) => !isQuestion(sentence)).join(' '));
    if (weightOf(doing) > 1) texts.push(t('In progress: “{0}”', closed(excerpt(doing, STEP_CHARS + 60))));
  }
  return texts.map((text) => ({ text, line: scene.replyLine }));
}

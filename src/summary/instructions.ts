import { has } from '../conversation/cues/findings/match';
import { excerpt } from '../text/excerpt';
import { baseName } from '../text/paths';
import type { Finding } from './finding';
import { closed, isQuestion, ITEM_CHARS, weightOf } from './prose';
import type { Scene } from './scene';
import { questionIn, type Speech } from './speech';

/** A rule is kept word for word, so only a run-on paste is cut. */
const RULE_CHARS = 700;

type Reading = 'rule' | 'decision' | 'deadEnd' | undefined;

/** The rules, choices and rejections in what a person said. */
export function instructionsIn(speech: Speech, scene: Scene): Finding[] {
  const found: Finding[] = [];
  for (const sentences of speech.paragraphs) {
    const kinds = sentences.map((sentence) => read(sentence, speech));
    for (let at = 0; at < sentences.length; at++) {
      const kind = kinds[at];
      if (!kind) continue;
      const leans = kind !== 'rule' && at > 0 && !kinds[at - 1] && !standsAlone(sentences[at] ?? '');
      let text = sentences.slice(leans ? at - 1 : at, at + 1).join(' ');
      for (; goesOn(text, kind, sentences[at + 1], kinds[at + 1]); at++) text += ` ${sentences[at + 1] ?? ''}`;
      const finding = toFinding(kind, text, speech, scene);
      if (finding) found.push(finding);
    }
  }
  return found;
}

function read(sentence: string, { occasion }: Speech): Reading {
  if (isQuestion(sentence) || /[:：]$/.test(sentence)) return undefined;
  if (has(sentence, 'rejection') && !has(sentence, 'choice', 'rule')) return 'deadEnd';
  if (has(sentence, 'aside')) return undefined;
  if (has(sentence, 'rule')) return 'rule';
  if (has(sentence, 'choice')) return 'decision';
  // Words that stop or steer the work are an instruction in any language.
  return occasion === 'steer' && weightOf(sentence) >= 2 && !has(sentence, 'report') ? 'decision' : undefined;
}

/** Whether the next sentence belongs to the same item: its reason, or more of the same thought. */
function goesOn(text: string, kind: Reading, next: string | undefined, nextKind: Reading): boolean {
  if (next === undefined || isQuestion(next) || text.length + next.length > ITEM_CHARS) return false;
  if (nextKind) return nextKind === kind && (kind === 'deadEnd' || !standsAlone(next));
  return has(next, 'reason', 'pointsBack') && !has(next, 'aside');
}

function standsAlone(text: string): boolean {
  return weightOf(text) >= 2 && !has(text, 'pointsBack');
}

function toFinding(kind: Finding['kind'], text: string, speech: Speech, scene: Scene): Finding | undefined {
  const words = excerpt(text, kind === 'rule' ? RULE_CHARS : ITEM_CHARS);
  if (kind === 'deadEnd') return rejection(words, scene);
  const question = speech.occasion === 'answer' && weightOf(text) < 2 ? questionIn(scene) : undefined;
  if (question && kind === 'decision')
    return { kind, by: 'user', frame: 'answer', parts: [excerpt(question, 160), words] };
  const saysEnough = kind === 'rule' ? /\S+ \S+ \S|[^ -ɏ]/.test(text) || weightOf(text) > 0 : weightOf(text) > 0;
  return saysEnough ? { kind, by: 'user', parts: [words] } : undefined;
}

/** "That broke the build" means something only beside what "that" was. */
function rejection(words: string, scene: Scene): Finding | undefined {
  const found = { kind: 'deadEnd', by: 'user' } as const;
  if (weightOf(words) >= 4 && !has(words, 'pointsBack')) return { ...found, parts: [words] };
  const attempt = scene.said
    .flatMap(({ sentences, level }) => (level ? [] : sentences))
    .find((sentence) => weightOf(sentence) >= 2 && !isQuestion(sentence) && !has(sentence, 'narration'));
  if (attempt) return { ...found, frame: 'rejected', parts: [closed(excerpt(attempt, 180)), words] };
  const files = [...scene.edited].slice(-3).map((path) => `\`${baseName(path)}\``);
  if (files.length > 0) return { ...found, frame: 'editRejected', parts: [files.join(', '), words] };
  return weightOf(words) > 0 ? { ...found, parts: [words] } : undefined;
}

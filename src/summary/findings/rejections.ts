import { excerpt } from '../../text/excerpt';
import { baseName } from '../../text/paths';
import { findCue, has } from '../cues/match';
import { closed, isStatement, trimmed, weightOf } from '../reading/prose';
import type { Scene } from '../reading/scene';
import type { Finding } from './finding';

/** "That broke the build" means something only beside what "that" was. */
export function rejectionOf(words: string, scene: Scene): Finding[] {
  const found = { kind: 'deadEnd', by: 'user' } as const;
  const subject = words.slice(0, findCue('rejection', words)?.index ?? 0);
  if ((weightOf(words) >= 3 || weightOf(subject) > 0) && !has(words, 'pointsBack'))
    return [{ ...found, parts: [words] }];
  const told = scene.said.flatMap(({ sentences, level }) => (level ? [] : sentences)).filter(isStatement);
  const attempt =
    told.find((sentence) => has(sentence, 'chosen', 'remedy', 'changed')) ?? told[0] ?? scene.lastPurpose?.();
  if (attempt) return [{ ...found, frame: 'rejected', parts: [closed(excerpt(trimmed(attempt), 180)), words] }];
  const files = [...scene.edited].slice(-3).map((path) => `\`${baseName(path)}\``);
  if (files.length > 0) return [{ ...found, frame: 'editRejected', parts: [files.join(', '), words] }];
  // With nothing tried, "still the same" only reports a fault.
  return weightOf(words) > 0 && !has(words, 'pointsBack') ? [{ ...found, parts: [words] }] : [];
}

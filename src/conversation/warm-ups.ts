import { REPEATING } from './cues/forgetting';
import { ASKS, CARRIES_ON, NEW_TOPIC, POINTS_BACK, ROUNDS_OFF } from './cues/topic-phrases';
import { ownWords } from './own-words';
import { says } from './phrases';
import { subjectOf } from './subject';

/** Builds, a piece at a time, the word lists and patterns that any prompt needs. */
export const PROMPT_WARM_UPS = [
  () => subjectOf('word'),
  () => ownWords('word'),
  ...[REPEATING, NEW_TOPIC, CARRIES_ON, POINTS_BACK, ROUNDS_OFF, ASKS].map((phrases) => () => says(phrases, '')),
];

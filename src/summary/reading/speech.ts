import { isMissentCompact } from '../../document/own-text';
import type { TranscriptEvent } from '../../transcript/events';
import { mayHoldCues } from '../cues/match';
import { isQuestion } from './prose';
import type { Scene } from './scene';
import { typedParagraphs } from './typed';

/** A person's own words. */
export interface Speech {
  text: string;
  /** Sentences, by paragraph or list item. */
  paragraphs: string[][];
  /** `steer`: said to change work that is under way. `answer`: said after Claude asked something. */
  occasion: 'prompt' | 'answer' | 'steer';
  mayHoldCues: boolean;
  line: number;
}

/** The words that a person typed in an event, wherever they hide, without what was pasted. */
export function speechIn(event: TranscriptEvent, scene: Scene): Speech | undefined {
  const { line } = event.at;
  if (event.kind === 'remark') return toSpeech(event.text, 'steer', line);
  if (event.kind === 'toolResult') return event.reason ? toSpeech(event.reason, 'steer', line) : undefined;
  if (event.kind !== 'prompt' || event.source === 'plan' || isMissentCompact(event)) return undefined;
  const text = event.source === 'command' ? event.text.replace(/^\S+/, '') : event.text;
  const wasAsked = scene.isAnswered && questionIn(scene) !== undefined;
  return toSpeech(text, scene.isInterrupted ? 'steer' : wasAsked ? 'answer' : 'prompt', line);
}

export function toSpeech(typed: string, occasion: Speech['occasion'], line: number): Speech | undefined {
  const paragraphs = typedParagraphs(typed);
  const text = paragraphs.map((sentences) => sentences.join(' ')).join('\n');
  return text === '' ? undefined : { text, paragraphs, occasion, mayHoldCues: mayHoldCues(typed), line };
}

/** The question that Claude's last words ended on. */
export function questionIn(scene: Scene): string | undefined {
  const prose = scene.said.filter(({ marker }) => !marker).slice(-2);
  return prose.flatMap(({ sentences }) => sentences).find((sentence) => /[?？]/.test(sentence) && isQuestion(sentence));
}

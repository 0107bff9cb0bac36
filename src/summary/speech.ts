import { holdsState, isMissentCompact } from '../conversation/handoff';
import { ownWords } from '../conversation/own-words';
import type { TranscriptEvent } from '../transcript/events';
import { isQuestion, passagesOf } from './prose';
import type { Scene } from './scene';

/** A person's own words. */
export interface Speech {
  text: string;
  /** Sentences, by paragraph or list item. */
  paragraphs: string[][];
  /** `steer`: said to change work that is under way. `answer`: said after Claude asked something. */
  occasion: 'prompt' | 'answer' | 'steer';
  line: number;
}

/** The words that a person typed in an event, wherever they hide, without what was pasted. */
export function speechIn(event: TranscriptEvent, scene: Scene): Speech | undefined {
  const { line } = event.at;
  if (event.kind === 'remark') return toSpeech(event.text, event.source === 'note' ? 'steer' : 'prompt', line);
  if (event.kind === 'toolResult') return event.reason ? toSpeech(event.reason, 'steer', line) : undefined;
  if (event.kind !== 'prompt' || event.source === 'plan' || isMissentCompact(event)) return undefined;
  const text = event.source === 'command' ? event.text.replace(/^\S+/, '') : event.text;
  const wasAsked = scene.isAnswered && questionIn(scene) !== undefined;
  return toSpeech(text, scene.isInterrupted ? 'steer' : wasAsked ? 'answer' : 'prompt', line);
}

export function toSpeech(typed: string, occasion: Speech['occasion'], line: number): Speech | undefined {
  const own = holdsState(typed) ? afterHandoff(typed) : typed;
  const { words: text } = ownWords(isDocument(own) ? own.slice(0, own.search(/^#{1,3} /m)) : own);
  const paragraphs = passagesOf(text).map(({ sentences }) => sentences);
  return paragraphs.length === 0 ? undefined : { text, paragraphs, occasion, line };
}

/** The question that Claude's last words ended on. */
export function questionIn(scene: Scene): string | undefined {
  const prose = scene.said.filter(({ marker }) => !marker).slice(-2);
  return prose.flatMap(({ sentences }) => sentences).find((sentence) => /[?？]/.test(sentence) && isQuestion(sentence));
}

// Its imperatives are the text to be worked on, not orders.
function isDocument(text: string): boolean {
  return text.length > 2_000 && (text.slice(0, 4_000).match(/^#{1,3} /gm)?.length ?? 0) >= 2;
}

function afterHandoff(text: string): string {
  const lines = text.slice(-8_000).split('\n');
  return lines.slice(lines.findLastIndex((line) => /^\s*(?:- |<\/|<!--)/.test(line)) + 1).join('\n');
}

import { has, mayHoldCues, withoutOpening } from '../../conversation/cues/findings/match';
import { excerpt } from '../../text/excerpt';
import type { Finding } from './finding';
import { statedIn } from './instructions';
import { closed, isStatement, ITEM_CHARS, passagesOf, weightOf } from '../reading/prose';
import type { Speech } from '../reading/speech';

const OPENING_CHARS = 600;

/** Claude's "You're right" or "Understood" shows that the words before it settled something, whatever they were. */
export class Concessions {
  private heard: { speech: Speech; wasFound: boolean } | undefined;

  hear(speech: Speech | undefined, wasFound: boolean): void {
    this.heard = speech && { speech, wasFound };
  }

  answer(reply: string): Finding[] {
    const { heard } = this;
    if (!heard || reply.trim() === '') return [];
    this.heard = undefined;
    if (!mayHoldCues(reply)) return [];
    const end = reply.lastIndexOf('</thinking>');
    const opening = reply
      .slice(end === -1 ? 0 : end + '</thinking>'.length)
      .trimStart()
      .slice(0, OPENING_CHARS);
    const isConceded = has(opening, 'concession');
    if (!isConceded && !has(opening, 'agreement')) return [];
    const stated = statedIn(heard.speech);
    if (!heard.wasFound && stated !== '' && !has(stated, 'report') && (isConceded || !has(stated, 'request', 'polite')))
      return [{ kind: 'decision', by: 'user', parts: [stated] }];

    // Claude's own wording stands alone where the person's did not.
    const [first = '', second = ''] = passagesOf(opening)[0]?.sentences ?? [];
    const restated = isConceded ? undefined : [withoutOpening('agreement', first), second].find(isStatement);
    if (!restated || weightOf(restated) < 3 || (heard.wasFound && weightOf(stated) >= weightOf(restated) - 2))
      return [];
    return [{ kind: 'decision', by: 'claude', parts: [excerpt(closed(restated), ITEM_CHARS)] }];
  }
}

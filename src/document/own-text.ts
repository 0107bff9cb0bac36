import type { Prompt, TranscriptEvent } from '../transcript/events';
import { splitAtHandoff } from './handoff';
import { HEADINGS, NOTES_TITLE, STANDING_TITLE } from './headings';

const TITLES = [...Object.values(HEADINGS).map(({ title }) => title), STANDING_TITLE, NOTES_TITLE];
const TITLE = new RegExp(`## (${TITLES.join('|')})\\s{1,20}[-*] \\*\\*`, 'i');

/** Whether a text holds a summary of ours, or a part of one. */
export function holdsSummary(text: string): boolean {
  return TITLE.test(text);
}

/** A `/compact` command that reached the model as a prompt, as a long paste does, alone or after a draft. */
export function isMissentCompact(prompt: Prompt): boolean {
  return (
    [prompt.text, ...prompt.pasted].some(
      (text) =>
        /^\/compact\s/.test(text) || (text.includes('/compact ') && [text, ...prompt.pasted].some(holdsSummary)),
    ) ||
    (prompt.text.endsWith('/compact') && prompt.pasted.some(holdsSummary))
  );
}

/** A prompt that brings in our text. The checks of health and topics pass over all of it. */
export function isCarrier(prompt: Prompt): boolean {
  return isMissentCompact(prompt) || carriedSummary(prompt) !== undefined;
}

/** A part of a prompt without our hand-off. One that holds any other summary of ours is left out whole. */
export function withoutOwnText(part: string): string {
  return holdsSummary(part) ? splitAtHandoff(part).typed : part;
}

/** The summary that an event brought into the context: pasted, injected by a hook, or given to `/compact`. */
export function carriedSummary(event: Prompt | TranscriptEvent): string | undefined {
  switch (event.kind) {
    case 'prompt':
      return [event.text, ...event.pasted].find(holdsSummary);
    case 'hookContext':
      // With no line to put back, our text is only this title and a few sentences.
      return holdsSummary(event.text) || event.text.startsWith(`## ${STANDING_TITLE}`) ? event.text : undefined;
    case 'localCommand':
      return holdsSummary(event.args) ? event.args : undefined;
    default:
      return undefined;
  }
}

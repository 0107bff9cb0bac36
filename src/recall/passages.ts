import { head } from '../text/head';
import type { Message } from './messages';

const PASSAGE_CHARS = 500;
/** From the best place to end a passage to the worst. */
const BREAKS = ['\n\n', '\n', '. ', '。', ' '];
/** An item of a list, or a row of a table. A numbered one may be a heading, or bold. */
const ITEM = /^(?:[-*+•] |\||(?<isTitle>#{1,6} |\*\*){0,2}(?:\p{L}{1,10} )?(?<number>\d{1,3})[.):]\**\s)/u;

/** A stretch of a message. */
export interface Passage {
  message: Message;
  start: number;
  end: number;
}

export function textOf({ message, start, end }: Passage): string {
  return message.text.slice(start, end);
}

/** Cuts a message into passages of about a paragraph. */
export function passagesOf(message: Message): Passage[] {
  const { text } = message;
  const passages: Passage[] = [];
  for (let start = 0; start < text.length;) {
    const end = start + lengthOfFirst(text.slice(start, start + PASSAGE_CHARS + 2));
    passages.push({ message, start, end });
    start = end;
  }
  return passages;
}

function lengthOfFirst(text: string): number {
  if (text.length <= PASSAGE_CHARS) return text.length;
  for (const mark of BREAKS) {
    const at = text.lastIndexOf(mark, PASSAGE_CHARS);
    // A heading or a lead-in stays with what follows it.
    if (at > PASSAGE_CHARS / 3) return at + mark.length;
  }
  return head(text, PASSAGE_CHARS).length || PASSAGE_CHARS;
}

/** A passage, widened to the whole of each list that it has a part of. */
export function withWholeLists(passage: Passage): Passage {
  const touched = listsIn(passage.message).filter(({ start, end }) => start < passage.end && passage.start < end);
  return {
    ...passage,
    start: Math.min(passage.start, ...touched.map(({ start }) => start)),
    end: Math.max(passage.end, ...touched.map(({ end }) => end)),
  };
}

/** Each list with the line that leads to it. Numbers that go on belong to one list, whatever stands between them. */
function listsIn(message: Message): Passage[] {
  const lists: Passage[] = [];
  let open: Passage | undefined;
  /** The last numbered item. If it is a title, the text under it is part of the list. */
  let last: { list: Passage; number: number; isTitle: boolean } | undefined;
  let lineBefore = 0;
  for (const { 0: line, index: start } of message.text.matchAll(/^[ \t]*\S.*/gm)) {
    const item = ITEM.exec(line)?.groups;
    const number = item?.number === undefined ? undefined : Number(item.number);
    const isTitle = item?.isTitle !== undefined;
    const isUnderTitle = last?.isTitle === true;
    const endsList = !item && !/^\s/.test(line) && (!isUnderTitle || /^(#|---)/.test(line));

    if (last && number === last.number + 1) open = last.list;
    else if (endsList) open = undefined;
    else if (item && !open) {
      open = { message, start: lineBefore, end: start };
      lists.push(open);
    }
    const isNestedUnderTitle = isUnderTitle && !isTitle;
    if (open && number !== undefined && !isNestedUnderTitle) last = { list: open, number, isTitle };
    if (open) open.end = start + line.length;
    lineBefore = start;
  }
  return lists;
}

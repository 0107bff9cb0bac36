import { blocksIn, isSample, type Block, type Label } from '../document/blocks';
import { HEADINGS, STANDING_TITLE } from '../document/headings';
import { withoutMarks } from '../document/parse';

/** Claude's notes on a segment. */
export interface Notes {
  lists: Map<Label, string[]>;
  /** The list in which the block was cut short. Its whole lines count, but it takes the place of none of ours. */
  unfinished: Label | undefined;
}

const TITLE = /session notes|notas d[ea](?: la)? ses(?:i[oó]n|s[aã]o)|세션 (?:노트|메모)|セッション ?(?:ノート|メモ)/i;
const OUR_TITLES = [STANDING_TITLE, ...Object.values(HEADINGS).map(({ title }) => title)];
/** What Claude Code adds after a summary. */
const AFTER_SUMMARY =
  /\n+(?:<\/summary>|If you need specific details from|(?:Please c|C)ontinue the conversation from)/g;
const NOTHING =
  /^[(_*\s]*(?:none|n\/a|nothing|ningun[oa]|nada|nenhuma?|없음|なし|特になし)(?: yet| found| new)?[.。)_*\s]*$/i;
const ENDS_SENTENCE = /[.!?。)]$/;

/** The last block of notes in a summary of Claude's, however untidy. An echo of our request or draft is none. */
export function notesIn(summary: string): Notes | undefined {
  const block = blocksIn(summary.replace(AFTER_SUMMARY, '\n\n---\n')).findLast(isNotes);
  if (!block) return undefined;
  const [label, items = []] = [...block.lists].at(-1) ?? [];
  const unfinished = block.lists.has('retired') || NOTHING.test(items.at(-1) ?? '') ? undefined : label;
  if (unfinished && !ENDS_SENTENCE.test(items.at(-1) ?? '')) items.pop();
  const cleaned = (list: string[]): string[] =>
    list.map((item) => withoutMarks(item).text).filter((text) => text !== '' && !NOTHING.test(text));
  return { lists: new Map([...block.lists].map(([name, list]) => [name, cleaned(list)])), unfinished };
}

/** Whether the notes give this list in full, so that ours is not needed. */
export function completes(notes: Notes | undefined, label: Label): boolean {
  return notes !== undefined && notes.lists.has(label) && notes.unfinished !== label;
}

function isNotes(block: Block): boolean {
  const { title, lists } = block;
  const isOurs = OUR_TITLES.some((ours) => title.startsWith(ours));
  const hasOwnLists = lists.has('goal') && lists.has('rules') && lists.has('decisions');
  return !isOurs && !isSample(block) && (TITLE.test(title) || hasOwnLists);
}

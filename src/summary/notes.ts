import { LASTING_SECTIONS, type Section } from '../document/headings';
import { holdsWords, openingQuotation, plainWords, quotation, type Line } from '../document/line';
import { withoutMarks } from '../document/parse';
import type { Summary } from '../document/summary';
import type { Notes } from '../notes/block';
import { setsRule } from '../quotes/said';
import { fold, linesOpeningWith, type Change } from './fold';

/** Words that the user typed, with their transcript line. */
export interface TypedWords {
  words: string;
  line: number;
}

const QUOTED = /["“「«](.+?)["”」»](?=[\s:：,.;)—–-]|$)/g;
/** The quotation that opens an entry may hold quotation marks itself. */
const ENTRY = /^["“「«](.+?)["”」»](?:\s*[:：—–-]\s*(.*)|\s*([(（].*)|\.?)$/;

export function notedLines({ lists }: Notes, section: Section, line: number | null): Line[] {
  const texts = lists.get(section) ?? [];
  return (section === 'goal' && texts.length > 1 ? [texts.join(' ')] : texts).map((text) => ({
    section,
    text,
    source: 'noted',
    line,
  }));
}

/** A summary's decisions and dead ends once Claude's notes, found at `line`, have added and retired some. */
export function withNotesOf(summary: Summary, notes: Notes, typed: TypedWords[], line: number | null): Summary {
  const rules = (notes.lists.get('rules') ?? []).map((entry) => ruleOf(entry, summary, typed, line));
  const retirements = (notes.lists.get('retired') ?? []).flatMap((entry) =>
    retirementOf(entry, typed, line ?? undefined),
  );
  const [ofKnown, ofOwnRules]: [Change[], Change[]] = [[], []];
  for (const retirement of retirements) {
    // Claude may retire a rule by its own quotation of it, which is not where ours begins.
    const own = rules.find(({ asNoted }) => linesOpeningWith([asNoted], retirement.opening).length > 0);
    if (!own || linesOpeningWith(summary, retirement.opening).length > 0) ofKnown.push(retirement);
    else ofOwnRules.push({ ...retirement, opening: openingQuotation(own.kept.text) ?? own.kept.text });
  }
  const add = (added: Line): Change => ({ kind: 'add', line: { ...added, time: undefined } });
  const noted = LASTING_SECTIONS.flatMap((section) => notedLines(notes, section, line));
  const isTakenUpAgain = (old: Line): boolean =>
    old.retired !== undefined &&
    old.source === 'noted' &&
    noted.some(({ text }) => plainWords(text) === plainWords(old.text));
  // What now holds may open with the same words as what is retired, so it is added afterwards.
  return fold(
    summary.filter((old) => !isTakenUpAgain(old)),
    [...ofKnown, ...rules.map(({ kept }) => add(kept)), ...ofOwnRules, ...noted.map(add)],
  );
}

/** An entry under Rules is the user's only if they typed its words. It may be a rule that we have already. */
function ruleOf(
  entry: string,
  summary: Summary,
  typed: TypedWords[],
  line: number | null,
): { asNoted: Line; kept: Line } {
  const asNoted: Line = { section: 'decisions', text: entry, source: 'noted', line };
  const [, words = entry, afterColon, remark] = ENTRY.exec(entry) ?? [];
  const source = typed.findLast((message) =>
    words.split(/\.{3}|…/).every((part) => !part.trim() || holdsWords(message.words, part)),
  );
  const known = summary.find(({ text, isRule }) => {
    const own = openingQuotation(text) ?? text;
    return isRule && (holdsWords(own, words) || (source !== undefined && holdsWords(words, own)));
  });
  const context = remark ?? (afterColon && `(${afterColon})`);
  const text = quotation(words) + (context ? ` ${context.replace('（', '(')}` : '');
  const asSaid: Line | undefined = source && {
    section: 'decisions',
    text,
    source: 'said',
    isRule: true,
    line: source.line,
  };
  return { asNoted: { ...asNoted, text: quotation(words) }, kept: known ?? asSaid ?? asNoted };
}

function retirementOf(entry: string, typed: TypedWords[], onLine?: number): Extract<Change, { kind: 'retire' }>[] {
  const [, opening, afterColon, remark] = ENTRY.exec(entry) ?? /^(.+?): (.*)/.exec(entry) ?? [];
  if (opening === undefined) return [];
  const reason = afterColon ?? remark ?? '';
  const quotes = [...reason.matchAll(QUOTED)].map(([, words = '']) => words);
  const mayRetire = (line: Line): boolean => {
    const rule = line.isRule ? (openingQuotation(line.text) ?? line.text) : '';
    const later = typed.filter((message) => message.line > (line.line ?? 0));
    const isLaterWord = (quote: string): boolean =>
      !holdsWords(rule, quote) && later.some(({ words }) => holdsWords(words, quote));
    return !setsRule(rule) || quotes.some(isLaterWord);
  };
  return [{ kind: 'retire', opening: withoutMarks(opening).text, reason, onLine, mayRetire }];
}

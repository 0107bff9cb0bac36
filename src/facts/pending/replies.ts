import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { oneLine } from '../../text/excerpt';
import { rememberLast } from '../../text/remember-last';
import { subjectOf } from '../../topics/subject';
import { ASKS_FOR_MORE, HANDS_OVER, NEXT_HEADING, NEXT_SENTENCE } from '../../words/lexicon/progress';
import { HANDS_IN } from '../../words/lexicon/topic-phrases';
import { says } from '../../words/phrases';
import { sentencesOf } from '../../words/sentences';

/** What a reply of Claude's leaves open, in its own words. */
export interface Reading {
  steps: string[];
  question: string | undefined;
  /** The first level of its lists. */
  items: string[];
}

interface Block {
  kind: 'heading' | 'prose' | 'item' | 'code' | 'break';
  text: string;
}

const TITLE_CHARS = 70;
const SHORT_CHARS = 300;
const IS_QUESTION = /[?？][*_)"”]{0,3}$/;
const LEADS_ON = /[:：]$/;

/** Several sections ask about the same reply. */
export const readReply = rememberLast((markdown): Readonly<Reading> => {
  const blocks = blocksOf(markdown);
  const items = blocks.filter(({ kind }) => kind === 'item').map(({ text }) => text);
  const steps = stepsIn(blocks);
  // The question need not repeat a step that stands in its paragraph.
  const question = questionIn(blocks, (paragraph) => steps.some((step) => paragraph.includes(step)));
  return { steps, question, items };
});

/** The last paragraph of what Claude wrote in the middle of a turn. */
export function lastWordsIn(markdown: string): string {
  const last = blocksOf(markdown).at(-1);
  if (last?.kind !== 'prose') return '';
  return last.text.length <= SHORT_CHARS ? last.text : (sentencesOf(last.text).at(-1) ?? '');
}

export function titleOf(plan: string): string {
  return blocksOf(plan).find(({ kind }) => kind === 'heading')?.text ?? '';
}

// Only the blocks are read: inline marks are slow to parse, and a quotation keeps its code spans.
function blocksOf(markdown: string): Block[] {
  // Lists that are nested without end would overflow the stack.
  const shallow = markdown.replace(/^[ \t>*+\d.)-]{40,}.*/gm, '');
  return new Lexer().blockTokens(shallow.replaceAll('\r', ''), []).flatMap(blocksIn);
}

function blocksIn(token: Token): Block[] {
  const known = token as MarkedToken;
  switch (known.type) {
    case 'heading':
      return [{ kind: 'heading', text: plain(known.text) }];
    case 'paragraph':
    case 'text':
      return linesOf(known.text).map((line) => ({ kind: kindOf(line), text: plain(line) }));
    case 'list':
      return known.items.filter(({ checked }) => !checked).map((item) => ({ kind: 'item', text: itemText(item) }));
    case 'code':
      return [
        { kind: 'code', text: known.text.length <= 160 && !known.text.includes('\n') ? `\`${known.text}\`` : '' },
      ];
    case 'space':
      return [];
    default:
      return [{ kind: 'break', text: '' }];
  }
}

/** A line break inside a sentence is only a wrap. */
function linesOf(paragraph: string): string[] {
  return paragraph.replace(/(?<=[\p{L},])\n(?=\p{Ll})/gu, ' ').split('\n');
}

function kindOf(line: string): Block['kind'] {
  if (/^\W{0,2}[A-F]\) /.test(line)) return 'item';
  return line.length <= TITLE_CHARS && /^\*\*[^*?]+\*\*[:：]?$/.test(line.trim()) ? 'heading' : 'prose';
}

function itemText({ tokens }: Tokens.ListItem): string {
  const parts = tokens.flatMap(blocksIn).filter(({ text }) => text !== '');
  const whole = parts.map(({ kind, text }) => (kind === 'item' ? `- ${text}` : text)).join(' ');
  return whole.length <= SHORT_CHARS ? whole : (parts[0]?.text ?? '');
}

function plain(text: string): string {
  return oneLine(text.replace(/(`[^`\n]{1,300}`)|\*\*|\[([^[\]\n]{1,200})\]\([^()\s]{1,300}\)/g, '$1$2'));
}

function stepsIn(blocks: Block[]): string[] {
  const steps: string[] = [];
  // Under a title, steps are its prose, or a list, or numbered headings with their details below.
  let under: 'nothing' | 'title' | 'list' | 'numbers' = 'nothing';
  for (const [at, { kind, text }] of blocks.entries()) {
    const next = blocks[at + 1];
    const code = next?.kind === 'code' ? next.text : '';
    const withCode = (words: string): string => (code && LEADS_ON.test(words) ? `${words} ${code}` : words);
    const sentences = kind === 'prose' ? sentencesOf(text) : [];
    const title = kind === 'heading' ? text : LEADS_ON.test(text) ? (sentences.at(-1) ?? '') : '';

    if (title.length <= TITLE_CHARS && says(NEXT_HEADING, title)) under = 'title';
    else if (under !== 'nothing' && kind === 'heading' && /^\d+\. /.test(text)) {
      under = 'numbers';
      steps.push(withCode(text.replace(/^\d+\. /, '')));
    } else if (kind === 'code' || (under === 'numbers' && (kind === 'prose' || kind === 'item'))) continue;
    else if (under !== 'nothing' && kind === 'item') {
      under = 'list';
      steps.push(withCode(text));
    } else if (under === 'title' && kind === 'prose' && !/[?？]/.test(text) && !/(?:me to|like to):$/.test(text)) {
      if (!LEADS_ON.test(text) || code) steps.push(withCode(text));
    } else {
      under = 'nothing';
      const stated = sentences.filter((each) => says(NEXT_SENTENCE, each) || (!next && says(HANDS_OVER, each)));
      steps.push(...stated.map(withCode).filter((step) => !LEADS_ON.test(step)));
    }
  }
  return steps.filter((step) => step !== '' && !/^(?:✅|~~|✓)/.test(step) && !IS_QUESTION.test(step));
}

/** The question that a reply ends with, and the choices that it offers. */
function questionIn(blocks: Block[], holdsStep: (paragraph: string) => boolean): string | undefined {
  const ending = blocks.filter(({ kind }) => kind !== 'break');
  const lastProse = ending.findLastIndex(({ kind }) => kind !== 'item');
  const [lead = '', ...choices] = ending.slice(Math.max(0, lastProse)).map(({ text }) => text);
  if (choices.length > 0) {
    const isAsked = IS_QUESTION.test(lead) || choices.some((choice) => IS_QUESTION.test(choice));
    return isAsked ? [lead, ...choices.map((choice) => `- ${choice}`)].join(' ') : undefined;
  }
  const sentences = ending.at(-1)?.kind === 'code' ? [] : sentencesOf(lead);
  const first = sentences.findIndex((sentence) => IS_QUESTION.test(sentence));
  if (first === -1 || says(ASKS_FOR_MORE, sentences[first] ?? '')) return undefined;
  if (lead.length > SHORT_CHARS || holdsStep(lead)) return sentences.slice(first).join(' ');
  // "Want me to do that?" needs the words before it, and "Which one?" the list.
  const before = ending.slice(0, -1);
  const list = before.slice(before.findLastIndex(({ kind }) => kind !== 'item') + 1).map(({ text }) => `- ${text}`);
  const paragraph = before.slice(-1).flatMap(({ kind, text }) => (kind === 'prose' ? [text] : []));
  const context = [...list, ...paragraph].join(' ');
  const isBare = subjectOf(lead).length < 2 && !says(HANDS_IN, lead);
  return isBare && context.length <= 2 * SHORT_CHARS && !holdsStep(context) ? `${context} ${lead}`.trim() : lead;
}

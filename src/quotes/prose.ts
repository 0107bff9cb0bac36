import { Lexer, type Token, type Tokens } from 'marked';
import { oneLine } from '../text/excerpt';

/** A reply or a plan is read up to here. */
const MOST_CHARS = 50_000;

/** A heading, paragraph or list item of Claude's Markdown. */
export interface Passage {
  kind: 'heading' | 'paragraph' | 'item';
  /** With its number if it is an item of a numbered list, and without bold marks. */
  text: string;
  /** A heading's level, or how deep an item is nested, from 1. */
  depth: number;
}

/** The prose of some Markdown: without its code, tables and quotations. */
export function passagesOf(markdown: string): Passage[] {
  return passagesIn(new Lexer().blockTokens(markdown.slice(0, MOST_CHARS).replace(/^[ \t>*-]{40,}/gm, '')), 1);
}

export function proseOf(markdown: string): string[] {
  return passagesOf(markdown).map(({ text }) => text);
}

function passagesIn(tokens: Token[], depth: number): Passage[] {
  const plain = (text: string): string => oneLine(text.replace(/\*\*(?=\S)([^*]{1,300})\*\*/g, '$1'));
  return (tokens as (Tokens.Heading | Tokens.Paragraph | Tokens.List | Tokens.Space)[]).flatMap((token): Passage[] => {
    if (token.type === 'heading') return [{ kind: 'heading', text: plain(token.text), depth: token.depth }];
    if (token.type === 'paragraph')
      return token.text.split(/\n(?=\*\*|[A-E][).] )/).map((text) => ({ kind: 'paragraph', text: plain(text), depth }));
    if (token.type !== 'list') return [];
    return token.items.flatMap(({ tokens: [first, ...rest] }, index) => {
      const number = token.ordered ? `${Number(token.start) + index}. ` : '';
      const text = first && 'text' in first && first.type !== 'code' ? plain(String(first.text)) : '';
      return [...(text ? [{ kind: 'item' as const, text: number + text, depth }] : []), ...passagesIn(rest, depth + 1)];
    });
  });
}

import { oneLine } from '../text/excerpt';
import { HEADINGS, SAMPLE_GOAL, SECTIONS, type Section } from './headings';
import { outlineOf, type Row } from './outline';

/** Claude's notes have two headings more than a summary. */
export type Label = Section | 'rules' | 'retired';

/** Labelled lists that stand together, with the heading or text just above them. */
export interface Block {
  title: string;
  /** In the order in which they stand. */
  lists: Map<Label, string[]>;
}

/** AuraKit's headings, and those that a model writes when it shortens or translates ours. */
const OTHER_LABELS: Record<Label, string> = {
  goal: 'original request|meta|目標|ゴール|目的',
  rules: 'rules|standing rules|user rules|reglas|regras|규칙|ルール|規則',
  decisions: 'decisions|key decisions|decisiones|decisões|decisões tomadas|결정|결정사항|決定事項|決定',
  done: 'completed|completado|feito|concluído|完了',
  pending: 'remaining|next action|next steps|pendientes|pendente|pendentes|대기|보류|未完了|保留|残作業',
  keyFiles: 'arquivos-chave|arquivos chave|arquivos principais|주요 파일|主要ファイル|重要なファイル',
  doNotRepeat: "don't repeat|dead ends|não repetir|반복하지 말 것|繰り返さない|繰り返さないこと",
  retired: 'retired|retirado|retirados|retiradas|aposentado|aposentados|revogado|revogados|폐기|폐기됨|철회|廃止|撤回',
};
const LABELS = new Map<string, Label>([
  ...Object.values(HEADINGS).flatMap((words) => SECTIONS.map((one) => [words[one].toLowerCase(), one] as const)),
  ...Object.entries(OTHER_LABELS).flatMap(([label, names]) =>
    names.split('|').map((one) => [one, label as Label] as const),
  ),
]);

const CHECKBOX = /^\[[ xX]\]\s+/;
const BOLD_LABEL = /^\*\*[^*]{1,60}(?::\*\*|\*\*:)\s*/;
const LABEL = /^(?:\*\*|__)?([^:：*_]{1,30})(?:\*\*|__)?(?:[:：](?:\*\*|__)?|$)/;

/**
 * Finds our lists in Markdown, in any of our languages and as people and models write it. Text around them is passed
 * over. It goes row by row, since an item is plain text that may look like any Markdown.
 */
export function blocksIn(markdown: string): Block[] {
  const blocks: Block[] = [];
  let open: { label: Label; row: Row; items: string[] } | undefined;
  let title: string | undefined = '';

  for (const row of outlineOf(markdown)) {
    const named = open && isNested(row, open.row) ? undefined : readLabel(row);
    if (named) {
      const { label, rest } = named;
      if (title !== undefined || blocks.at(-1)?.lists.has(label)) blocks.push({ title: title ?? '', lists: new Map() });
      [open, title] = [{ label, row, items: rest === '' ? [] : [rest] }, undefined];
      blocks.at(-1)?.lists.set(label, open.items);
    } else if (open && !endsList(row, open)) {
      // Another tool lists its tasks under headings, with boxes to tick.
      const content = open.row.kind === 'heading' ? row.content.replace(CHECKBOX, '') : row.content;
      if (row.kind === 'bullet' || row.kind === 'text') open.items.push(oneLine(content));
    } else {
      open = undefined;
      const isTitle = row.kind === 'heading' || row.followsBlank || blocks.length === 0;
      // A sentence between a heading and its lists leaves the heading their title.
      if (isTitle || title !== undefined)
        title = row.kind === 'heading' ? row.content : `${lastLine(title)}\n${row.content}`;
    }
  }
  return blocks;
}

/** Whether a block only shows Claude the form of its notes, as our request does. */
export function isSample({ lists }: Block): boolean {
  return lists.get('goal')?.[0]?.startsWith(SAMPLE_GOAL) ?? false;
}

/** What each row says, whether or not it stands in a list. */
export function wordingsIn(markdown: string): string[] {
  return outlineOf(markdown).flatMap(({ content }) => [content, content.replace(BOLD_LABEL, '')].map(oneLine));
}

/** What a text says besides our lists and their title. */
export function proseAround(markdown: string): string[] {
  const listed = new Set(blocksIn(markdown).flatMap(({ lists }) => [...lists.values()].flat()));
  const titles = new Set(Object.values(HEADINGS).map(({ title }) => title));
  return outlineOf(markdown)
    .filter(
      (row) =>
        !readLabel(row) &&
        ![row.content, row.content.replace(CHECKBOX, '')].some((text) => listed.has(oneLine(text))) &&
        !titles.has(row.content),
    )
    .map(({ kind, content }) => (kind === 'bullet' ? `- ${content}` : content));
}

function lastLine(text = ''): string {
  return text.slice(text.lastIndexOf('\n') + 1);
}

function isNested({ kind, indent }: Row, label: Row): boolean {
  return kind === 'bullet' && (indent > label.indent || label.kind === 'heading');
}

/** What is indented under a label belongs to it. Beside it, another field, a heading or a new paragraph does not. */
function endsList(row: Row, open: { label: Label; row: Row; items: string[] }): boolean {
  const { kind, content, indent, followsBlank } = row;
  if (open.row.kind === 'heading') return kind === 'heading' || kind === 'divider';
  if (indent > open.row.indent) return false;
  if (kind !== 'bullet') return kind !== 'text' || followsBlank;
  // In another tool's list of fields, a field follows the goal.
  return BOLD_LABEL.test(content) || (open.label === 'goal' && open.items.length > 0 && /^[^:]{1,30}:/.test(content));
}

function readLabel({ content, kind }: Row): { label: Label; rest: string } | undefined {
  const match = LABEL.exec(content.replace(/^\d{1,2}\. /, ''));
  const label = LABELS.get(oneLine(match?.[1] ?? '').toLowerCase());
  if (!match || !label || !(kind === 'heading' || /[:：*]/.test(match[0]))) return undefined;
  return { label, rest: oneLine(match.input.slice(match[0].length)) };
}

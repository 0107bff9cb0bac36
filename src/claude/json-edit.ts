import { parseTree, type Node } from 'jsonc-parser';

// jsonc-parser's own `modify` reformats the lines around an edit. These edits touch nothing but their own text.

export type JsonPath = (string | number)[];

function nodeAt(text: string, path: JsonPath): Node | undefined {
  return path.reduce<Node | undefined>(
    (node, step) =>
      typeof step === 'number'
        ? node?.children?.[step]
        : // Of two keys with one name, the last counts.
          node?.children?.findLast(({ children }) => children?.[0]?.value === step)?.children?.[1],
    parseTree(text.replace(/^\uFEFF/, ' ')),
  );
}

const endOf = (node: Node): number => node.offset + node.length;
const splice = (text: string, from: number, to: number, inserted = ''): string =>
  text.slice(0, from) + inserted + text.slice(to);

/** Sets a value in valid JSON. Missing parents are made, and an index past an array's end appends to it. */
export function setValue(text: string, path: JsonPath, value: unknown): string {
  const present = nodeAt(text, path);
  if (present) return splice(text, present.offset, endOf(present), JSON.stringify(value));
  const [parentPath, step] = [path.slice(0, -1), path.at(-1) ?? ''];
  const parent = nodeAt(text, parentPath);
  if (!parent) return setValue(text, parentPath, typeof step === 'number' ? [value] : { [step]: value });

  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const [outer, inner] = [parentPath, path].map(({ length }) => lineBreak + unit.repeat(length)) as [string, string];
  const key = typeof step === 'number' ? '' : `${JSON.stringify(step)}: `;
  const last = parent.children?.at(-1);
  const isOnOneLine = last !== undefined && !text.slice(parent.offset, endOf(parent)).includes('\n');
  const entry = isOnOneLine
    ? ` ${key}${JSON.stringify(value)}`
    : inner + key + JSON.stringify(value, null, unit).replaceAll('\n', inner);
  return last
    ? splice(text, endOf(last), endOf(last), `,${entry}`)
    : splice(text, parent.offset + 1, endOf(parent) - 1, entry + outer);
}

/** Removes a property or an element, with its comma. */
export function removeValue(text: string, path: JsonPath): string {
  const value = nodeAt(text, path);
  const node = value?.parent?.type === 'property' ? value.parent : value;
  if (!node?.parent?.children) return text;
  const { children } = node.parent;
  const [previous, next] = [-1, 1].map((step) => children[children.indexOf(node) + step]);
  if (previous) return splice(text, endOf(previous), endOf(node));
  return next ? splice(text, node.offset, next.offset) : splice(text, node.parent.offset + 1, endOf(node.parent) - 1);
}

/** An element that the page's markup always has. */
export function byId(id: string): HTMLElement {
  return find(document, `#${id}`);
}

export function find(parent: ParentNode, selector: string): HTMLElement {
  const element = parent.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/** The only way that words reach the page. Unchanged text is left alone, so a selection in it survives. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export interface Item {
  key: string;
  /** The text of each `data-part` of the template. */
  parts: Record<string, string>;
  finish?: (element: HTMLElement) => void;
}

/** Makes the children of `parent` show the items. An item keeps its element, and so its focus, wherever it moves. */
export function showItems(parent: HTMLElement, template: string, items: Item[]): void {
  const focused = document.activeElement;
  const keys = new Set(items.map(({ key }) => key));
  const elements = new Map(childrenOf(parent).map((child) => [child.dataset.key ?? '', child]));
  for (const [key, element] of elements) if (!keys.has(key)) element.remove();

  for (const [index, { key, parts, finish }] of items.entries()) {
    const element = elements.get(key) ?? copyOf(template);
    element.dataset.key = key;
    for (const part of [element, ...element.querySelectorAll<HTMLElement>('[data-part]')])
      if (part.dataset.part) setText(part, parts[part.dataset.part] ?? '');
    finish?.(element);
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
  }
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

function childrenOf(parent: HTMLElement): HTMLElement[] {
  return [...parent.children] as HTMLElement[];
}

function copyOf(template: string): HTMLElement {
  const { content } = byId(`${template}-template`) as HTMLTemplateElement;
  return find(content, '*').cloneNode(true) as HTMLElement;
}

export type Palette = Record<
  | 'curve'
  | 'compaction'
  | 'area'
  | 'grid'
  | 'text'
  | 'strong'
  | 'background'
  | 'green'
  | 'yellow'
  | 'red'
  | 'fontFamily',
  string
>;

/** The theme's colours for the canvas, which cannot read CSS variables by itself. */
export function readPalette(): Palette {
  const style = getComputedStyle(document.body);
  const color = (name: string): string => style.getPropertyValue(`--${name}`);
  return {
    curve: color('curve'),
    compaction: color('compaction'),
    area: color('area'),
    grid: color('grid'),
    text: color('muted'),
    strong: color('strong'),
    background: color('background'),
    green: color('green'),
    yellow: color('yellow'),
    red: color('red'),
    fontFamily: style.fontFamily,
  };
}

/** VS Code changes theme by rewriting the root's variables and the body's class. */
export function onThemeChange(listener: () => void): void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  observer.observe(document.body, { attributeFilter: ['class'] });
}

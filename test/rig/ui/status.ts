import type { Page } from 'playwright-core';
import { until, untilText } from '../until';
import { asRead, shownText } from './shown-text';

export function statusOf(page: Page) {
  const item = page.locator('[id$=".context-guard.health"]');
  const hover = page.locator('.monaco-hover:visible');
  const text = () => shownText(item);

  async function closeHover() {
    await page.mouse.move(0, 0);
    // A real Escape goes to whatever has the focus, and interrupts Claude Code in a terminal.
    await until(() =>
      hover.evaluateAll((all) => {
        for (const one of all) one.dispatchEvent(new KeyboardEvent('keydown', { keyCode: 27 }));
        return all.length === 0;
      }),
    );
  }

  return {
    item,
    /** '' while the item is hidden. */
    text,
    waitFor: (expected: string | RegExp) => untilText(text, expected, 60_000),
    accessibleLabel: () => item.getAttribute('aria-label'),
    click: () => item.click(),
    /** The whole status bar, where passing messages appear. */
    barText: () => shownText(page.locator('.part.statusbar')),
    /** Rests the mouse on the item, and reads the hover. `rows` are its table's cells, headings included. */
    async openHover() {
      await closeHover();
      // The item moves from under the mouse whenever a neighbour changes width.
      const content = await until(async () => {
        await page.mouse.move(0, 0);
        await item.hover();
        await hover.waitFor({ timeout: 5000 });
        // In one step, since a new reading redraws it.
        const [shown] = await hover.evaluateAll((all) =>
          all.map((one: HTMLElement) => ({
            text: one.innerText,
            rows: Array.from(one.querySelectorAll('tr'), (row) => Array.from(row.cells, (cell) => cell.innerText)),
          })),
        );
        return shown.text.trim() && { text: asRead(shown.text), rows: shown.rows.map((row) => row.map(asRead)) };
      }, 60_000);
      return {
        element: hover,
        ...content,
        clickLink: (name: string | RegExp) => hover.locator('a', { hasText: name }).click(),
      };
    },
    closeHover,
  };
}

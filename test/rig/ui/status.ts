import type { Page } from 'playwright-core';
import { until, untilText } from '../until';
import { shownText, shownTexts } from './shown-text';

export function statusOf(page: Page) {
  const item = page.locator('[id="context-guard.context-guard.health"]');
  const hover = page.locator('.monaco-hover:visible');
  const text = () => shownText(item);

  async function closeHover() {
    await page.mouse.move(0, 0);
    if (await hover.count()) await page.keyboard.press('Escape');
    await hover.waitFor({ state: 'hidden' });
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
      await until(async () => {
        await item.hover();
        await hover.waitFor({ timeout: 2000 });
        return shownText(hover);
      });
      const rows = await hover.locator('tr').all();
      return {
        element: hover,
        text: await shownText(hover),
        rows: await Promise.all(rows.map((row) => shownTexts(row.locator('th, td')))),
        clickLink: (name: string | RegExp) => hover.locator('a', { hasText: name }).click(),
      };
    },
    closeHover,
  };
}

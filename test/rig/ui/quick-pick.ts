import type { Page } from 'playwright-core';
import { until } from '../until';
import { shownTexts } from './shown-text';

export function quickPickOf(page: Page) {
  const widget = page.locator('.quick-input-widget:visible');
  const input = widget.locator('.quick-input-box input');
  const rows = widget.locator('.quick-input-list .monaco-list-row:visible');

  /** Types into the palette until it offers the row: commands and files may arrive after it has opened. */
  async function search(query: string, label: string) {
    const row = rows.filter({ has: page.locator('.label-name').getByText(label, { exact: true }) }).first();
    await until(async () => {
      await page.keyboard.press('F1');
      await input.fill(query, { timeout: 2000 });
      await row.waitFor({ timeout: 2000 }).catch(async (error) => {
        await page.keyboard.press('Escape');
        throw error;
      });
      // The palette closes when an editor takes the focus, and must then be opened again. This click either happens
      // or does not: one with the mouse can time out after it has landed, and the command would run twice.
      return row.evaluateAll(([element]) => element && (element.click(), true));
    }, 60_000);
  }

  return {
    /** By the whole title that the palette shows, such as "Context Guard: Compact session". */
    runCommand: (title: string) => search(`>${title}`, title),
    search,
    /** Waits for an open list, and returns the text of its visible rows. */
    async items() {
      await rows.first().waitFor();
      return shownTexts(rows);
    },
    pick: (label: string | RegExp) => rows.filter({ hasText: label }).first().click(),
    /** Answers an input box. */
    async enter(text: string) {
      await input.fill(text);
      await input.press('Enter');
    },
    cancel: () => input.press('Escape'),
  };
}

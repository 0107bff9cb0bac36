import type { Page } from 'playwright-core';
import { until } from '../until';
import { shownText, shownTexts } from './shown-text';

type Label = string | RegExp;

/** The view in the side bar. A row is found by any part of its text; the first match counts. */
export function treeOf(page: Page) {
  const sideBar = page.locator('.part.sidebar');
  const rows = sideBar.locator('.monaco-list-row:visible');
  const row = (label: Label) => rows.filter({ hasText: label }).first();
  const menuItems = page.locator('.monaco-menu .action-menu-item .action-label:not(.separator)');
  const click = (label: Label) => row(label).locator('.label-name').click();

  return {
    row,
    click,
    /** Opens a container from the activity bar, unless it is showing. */
    async open(container = 'Context Guard') {
      const tab = page.locator('.part.activitybar').getByRole('tab', { name: container });
      if ((await tab.getAttribute('aria-selected')) !== 'true') await tab.click();
      await sideBar.locator('.title-label', { hasText: container }).waitFor();
    },
    /** Each visible row as its label, a space and its description. */
    rows: () =>
      rows.evaluateAll((all) =>
        all.map((element) =>
          Array.from(element.querySelectorAll('.label-name, .label-description'), (part) => part.textContent)
            .join(' ')
            .trim(),
        ),
      ),
    /** All of the side bar, with a welcome text or a message. */
    text: () => shownText(sideBar),
    async expand(label: Label) {
      // A click is lost if the tree is redrawn under it.
      await until(async () => {
        if ((await row(label).getAttribute('aria-expanded')) === 'true') return true;
        await row(label).locator('.monaco-tl-twistie').click();
        await row(label).and(page.locator('[aria-expanded=true]')).waitFor({ timeout: 5000 });
      }, 30_000);
    },
    /** Clicks an icon that shows on the row under the mouse. */
    async clickInline(label: Label, action: Label) {
      await row(label).hover();
      await row(label).getByRole('button', { name: action }).click();
    },
    async rightClick(label: Label) {
      await row(label).locator('.label-name').click({ button: 'right' });
      await menuItems.first().waitFor();
      return {
        items: await shownTexts(menuItems),
        // A menu ignores the mouse button for a moment after it opens, but never Enter.
        async choose(action: Label) {
          const item = menuItems.filter({ hasText: action }).first();
          await until(async () => {
            await item.hover();
            return (await page.locator('.monaco-menu .action-item.focused').filter({ hasText: action }).count()) > 0;
          });
          await page.keyboard.press('Enter');
          await until(async () => (await menuItems.count()) === 0);
        },
        close: () => page.keyboard.press('Escape'),
      };
    },
  };
}

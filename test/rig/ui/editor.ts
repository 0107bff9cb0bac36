import { basename } from 'node:path';
import type { Page } from 'playwright-core';
import { until } from '../until';
import { quickPickOf } from './quick-pick';
import { shownText, shownTexts } from './shown-text';

export function editorOf(page: Page) {
  const group = page.locator('.editor-group-container.active');

  return {
    async open(path: string) {
      await quickPickOf(page).search(path, basename(path));
      await group.locator('.tab.active', { hasText: basename(path) }).waitFor();
    },
    tabs: () => shownTexts(page.locator('.part.editor .tab')),
    activeTab: () => shownText(group.locator('.tab.active')),
    /** The lines of the active editor that are on screen, from the top. The page holds them in any order. */
    async text() {
      const lines = await group
        .locator('.view-line')
        .evaluateAll((all) => all.map((line) => ({ top: line.getBoundingClientRect().top, text: line.textContent })));
      const ordered = lines.sort((a, b) => a.top - b.top).map(({ text }) => text);
      return ordered.join('\n').replaceAll('\u00a0', ' ');
    },
    /** Adds text at the end of the active editor. */
    async append(text: string) {
      await group.locator('.monaco-editor').first().click();
      await page.keyboard.press(process.platform === 'darwin' ? 'Meta+ArrowDown' : 'Control+End');
      await page.keyboard.insertText(text);
    },
    async selectAll() {
      await until(async () => {
        await group.locator('.monaco-editor').first().click();
        await page.keyboard.press('ControlOrMeta+A');
        await page.locator('[id="status.editor.selection"]', { hasText: 'selected' }).waitFor({ timeout: 2000 });
        return true;
      });
    },
    /** Ctrl-clicks a link. The editor redraws it under the mouse, which a locator's click does not survive. */
    async followLink(line: RegExp, link: RegExp) {
      const target = group.locator('.view-line', { hasText: line }).getByText(link).last();
      await page.keyboard.down('ControlOrMeta');
      await until(async () => {
        const { x, y, width, height } = await target.boundingBox();
        await page.mouse.move(x + width / 2, y + height / 2, { steps: 2 });
        return (await target.evaluate((element) => getComputedStyle(element).cursor)) === 'pointer';
      });
      await page.mouse.down();
      await page.mouse.up();
      await page.keyboard.up('ControlOrMeta');
    },
    /** The page inside the visible webview. */
    webview: () => page.locator('iframe.webview.ready:visible').contentFrame().locator('#active-frame').contentFrame(),
  };
}

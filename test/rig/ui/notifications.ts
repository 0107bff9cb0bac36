import type { Page } from 'playwright-core';
import { until } from '../until';
import { quickPickOf } from './quick-pick';
import { shownText, shownTexts } from './shown-text';

export function notificationsOf(page: Page) {
  const toasts = page.locator('.notifications-toasts .notification-list-item:visible');
  const MESSAGE = '.notification-list-item-message';

  async function read(element: ReturnType<Page['locator']>, message: string) {
    await element.waitFor();
    const buttons = element.locator('.monaco-button');
    return {
      text: await shownText(element.locator(message)),
      buttons: await shownTexts(buttons),
      click: (label: string | RegExp) => buttons.filter({ hasText: label }).first().click(),
    };
  }

  return {
    /** The messages now on screen. VS Code shows three at most. */
    texts: () => shownTexts(toasts.locator(MESSAGE)),
    waitFor: (expected: string | RegExp) =>
      read(toasts.filter({ has: page.locator(MESSAGE, { hasText: expected }) }).first(), MESSAGE),
    /** Waits for a modal message. */
    dialog: () => read(page.locator('.monaco-dialog-box'), '.dialog-message-container'),
    async dismissAll() {
      // A message that comes just after the others are cleared would stay, for as long as the mouse rests on it.
      await until(async () => {
        await quickPickOf(page).runCommand('Notifications: Clear All Notifications');
        await toasts.first().waitFor({ state: 'hidden', timeout: 2000 });
        return true;
      }, 60_000);
    },
  };
}

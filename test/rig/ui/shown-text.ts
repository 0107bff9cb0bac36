import type { Locator } from 'playwright-core';

/** The text of each match as a person reads it: the workbench draws many spaces as non-breaking ones. */
export async function shownTexts(locator: Locator) {
  return (await locator.allInnerTexts()).map((text) => text.replaceAll('\u00a0', ' ').trim());
}

/** The text of all matches, or '' if there is none. */
export const shownText = async (locator: Locator) => (await shownTexts(locator)).join('\n');

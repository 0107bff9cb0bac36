import type { Locator } from 'playwright-core';

/** Text as a person reads it: the workbench draws many spaces as non-breaking ones. */
export const asRead = (text: string) => text.replaceAll('\u00a0', ' ').trim();

export const shownTexts = async (locator: Locator) => (await locator.allInnerTexts()).map(asRead);

/** The text of all matches, or '' if there is none. */
export const shownText = async (locator: Locator) => (await shownTexts(locator)).join('\n');

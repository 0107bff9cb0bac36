import { oneLine } from './excerpt';

// The editor finds markup in three kinds of text. Each function makes one line that shows as it was written.

/** For a hover: no links, images, HTML, icons or table cells. */
export function escapeMarkdown(text: string): string {
  return oneLine(text).replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

/** For the status bar and pick lists, which draw `$(name)` as an icon. */
export function escapeIcons(text: string): string {
  return oneLine(text).replace(/\$\((?=[\w~-]+\))/g, '\\$&');
}

/** For a notification, which makes `[label](command:…)` a link and has no escape but an invisible space. */
export function escapeLinks(text: string): string {
  return oneLine(text).replaceAll('](', ']\u200b(');
}

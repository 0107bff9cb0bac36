import { isDeepStrictEqual } from 'node:util';
import { removeValue, setValue, type JsonPath } from '../claude/json-edit';
import { parseSettings } from '../claude/settings-file';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import type { GuardedFile } from '../state/guarded-files';
import type { HookEntries } from './hook-entries';
import { installedHooks } from './presence';

/** A settings file's text with our hooks and variables added. The rest of the text stays as it is. */
export function withGuard(
  path: string,
  original: string | undefined,
  entries: HookEntries,
  env: Record<string, string>,
): string {
  const settings = parseSettings(path, original);
  let text = original?.trim() ? original : '{}\n';
  for (const [name, value] of Object.entries(env)) text = setValue(text, ['env', name], value);
  for (const [event, group] of Object.entries(entries)) {
    if (settings.hooks?.[event] !== undefined && !Array.isArray(settings.hooks[event]))
      throw new Problem(t('"{0}" in {1} is not a list, so the file was left alone.', `hooks.${event}`, path));
    text = setValue(text, ['hooks', event, Infinity], group);
  }
  return text;
}

/** The text with all that the guard did undone, or `undefined` if the file was ours alone. */
export function withoutGuard(current: string | undefined, { path, original, env }: GuardedFile): string | undefined {
  if (current === undefined) return undefined;
  const earlier = parseSettings(path, original);
  let text = current;
  const emptied: JsonPath[] = [];

  for (;;) {
    const ours = installedHooks(parseSettings(path, text).hooks).at(-1);
    if (!ours) break;
    text = removeValue(text, ['hooks', ours.event, ours.group, ...(ours.isAlone ? [] : ['hooks', ours.index])]);
    emptied.push(['hooks', ours.event], ['hooks']);
  }
  for (const [name, values] of Object.entries(env)) {
    if (!values.some((value) => value === parseSettings(path, text).env?.[name])) continue;
    const value = earlier.env?.[name];
    text = value === undefined ? removeValue(text, ['env', name]) : setValue(text, ['env', name], value);
    emptied.push(['env']);
  }
  for (const place of emptied) {
    const isEmpty = [[], {}].some((empty) => isDeepStrictEqual(valueAt(parseSettings(path, text), place), empty));
    if (isEmpty && valueAt(earlier, place) === undefined) text = removeValue(text, place);
  }
  return text !== current && isDeepStrictEqual(parseSettings(path, text), earlier) ? original : text;
}

function valueAt(settings: unknown, path: JsonPath): unknown {
  return path.reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], settings);
}

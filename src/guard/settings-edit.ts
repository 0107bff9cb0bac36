import { isDeepStrictEqual } from 'node:util';
import { removeValue, setValue, type JsonPath } from '../claude/json-edit';
import { parseSettings } from '../claude/settings-file';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import type { GuardedFile } from '../state/guarded-files';
import { isObject } from '../text/json';
import { areInstalled, type HookEntries } from './hook-entries';
import { installedHooks, isRecallRule, OUR_CALL, type InstalledHook } from './presence';

const ALLOW = ['permissions', 'allow'];

/** What the guard is to have in a settings file. */
interface Wanted {
  hooks: HookEntries;
  env: Record<string, string>;
  rule?: string;
}

/** A settings file's text with this of the guard's, and nothing else of it. What is right already is not touched. */
export function withGuard(current: string | undefined, record: GuardedFile, wanted: Wanted): string {
  const edit = new SettingsEdit(current?.trim() ? current : '{}\n', record);
  edit.setVariables(wanted.env);
  edit.setHooks(wanted.hooks);
  edit.setRule(wanted.rule);
  return edit.finish();
}

/** The text with all that the guard did undone, or `undefined` if the file was ours alone. */
export function withoutGuard(current: string | undefined, record: GuardedFile): string | undefined {
  if (!current?.trim()) return current;
  const { path, original } = record;
  const text = withGuard(current, record, { hooks: {}, env: {} });
  const isAsBefore = isDeepStrictEqual(parseSettings(path, text), parseSettings(path, original));
  return text !== current && isAsBefore ? original : text;
}

class SettingsEdit {
  private readonly earlier: unknown;
  /** Where something was taken out. Each goes too if it is now empty, unless the user had it before. */
  private readonly emptied: JsonPath[] = [];

  constructor(
    private text: string,
    private readonly record: GuardedFile,
  ) {
    this.earlier = parseSettings(record.path, record.original);
  }

  setVariables(wanted: Record<string, string>): void {
    for (const [name, ours] of Object.entries(this.record.env)) {
      const place = ['env', name];
      if (name in wanted || !ours.some((value) => value === this.valueAt(place))) continue;
      const earlier = valueAt(this.earlier, place);
      if (earlier === undefined) this.remove(place);
      else this.text = setValue(this.text, place, earlier);
    }
    for (const [name, value] of Object.entries(wanted)) this.text = setValue(this.text, ['env', name], value);
  }

  setHooks(wanted: HookEntries): void {
    const hooks = this.valueAt(['hooks']);
    if (areInstalled(wanted, hooks)) return;
    for (let ours = installedHooks(hooks).at(-1); ours; ours = installedHooks(this.valueAt(['hooks'])).at(-1)) {
      const { event, group, index, isAlone } = ours;
      const [rest, place] = [usersPartOf(ours), ['hooks', event, group, 'hooks', index]];
      if (rest === undefined) this.remove(isAlone ? ['hooks', event, group] : place);
      else this.text = setValue(this.text, [...place, 'command'], rest);
    }
    for (const [event, group] of Object.entries(wanted)) this.append(['hooks', event], group);
  }

  setRule(wanted: string | undefined): void {
    const [rules, usersOwn] = [listIn(this.valueAt(ALLOW)), listIn(valueAt(this.earlier, ALLOW))];
    for (const [index, rule] of [...rules.entries()].reverse())
      if (isRecallRule(rule) && rule !== wanted && !usersOwn.includes(rule)) this.remove([...ALLOW, index]);
    if (wanted === undefined || rules.includes(wanted)) return;
    const permissions = this.valueAt(['permissions']);
    if (permissions !== undefined && !isObject(permissions))
      throw new Problem(
        t('"{0}" in {1} is not a JSON object, so the file was left alone.', 'permissions', this.record.path),
      );
    this.append(ALLOW, wanted);
  }

  finish(): string {
    for (const place of this.emptied) {
      const isEmpty = [[], {}].some((empty) => isDeepStrictEqual(this.valueAt(place), empty));
      if (isEmpty && valueAt(this.earlier, place) === undefined) this.text = removeValue(this.text, place);
    }
    return this.text;
  }

  private append(place: JsonPath, value: unknown): void {
    const list = this.valueAt(place);
    if (list !== undefined && !Array.isArray(list))
      throw new Problem(
        t('"{0}" in {1} is not a list, so the file was left alone.', place.join('.'), this.record.path),
      );
    this.text = setValue(this.text, [...place, Infinity], value);
  }

  private remove(place: JsonPath): void {
    this.text = removeValue(this.text, place);
    this.emptied.push(place.slice(0, 2), place.slice(0, 1));
  }

  private valueAt(place: JsonPath): unknown {
    return valueAt(parseSettings(this.record.path, this.text), place);
  }
}

/**
 * What the user added to our hook's command, as a command of its own. Our call gives way to one that does nothing, which
 * keeps any pipe or condition valid, and which goes too where it only opens or ends a sequence.
 */
function usersPartOf({ hook }: InstalledHook): string | undefined {
  const nothing = hook.shell === 'powershell' ? '$null' : 'true';
  const rest = hook.command
    .replace(OUR_CALL, () => nothing)
    .trim()
    .replace(/^(?:true|\$null)[ \t]*(?:;|&&|\n)\s*|\s*(?:;|&&|\n)[ \t]*(?:true|\$null)$/, '');
  return rest === nothing || rest === '' ? undefined : rest;
}

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function valueAt(settings: unknown, path: JsonPath): unknown {
  return path.reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], settings);
}

import type { Change } from '../guard/plan';
import { t } from '../l10n/t';
import { parseJson } from '../text/json';

/** A changed file as the entries that go and come. What stays, such as a key in `env`, is never printed. */
export function describeChange({ path, before, after }: Change): string {
  const [old, now] = [entriesIn(before), entriesIn(after)];
  const onlyIn = (some: Set<string>, others: Set<string>, sign: string): string[] =>
    [...some].filter((entry) => !others.has(entry)).map((entry) => `  ${sign} ${entry}`);
  const title =
    before === undefined
      ? t('Created {0}', path)
      : after === undefined
        ? t('Removed {0}', path)
        : t('Changed {0}', path);
  return [title, ...onlyIn(old, now, '-'), ...onlyIn(now, old, '+')].join('\n');
}

function entriesIn(text = ''): Set<string> {
  const value = parseJson(text.trim());
  return new Set(value === undefined ? text.split(/\r?\n/).filter((line) => line.trim() !== '') : leavesOf(value, []));
}

function leavesOf(value: unknown, path: string[]): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, path));
  if (typeof value === 'object' && value !== null && !('command' in value))
    return Object.entries(value).flatMap(([key, item]) => leavesOf(item, [...path, key]));
  return [`${path.join('.')}: ${JSON.stringify(value)}`];
}

import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';

export class UsageError extends Problem {}

export function choiceOf<Choice extends string>(
  flag: string,
  value: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  const choice = choices.find((candidate) => candidate === value?.toLowerCase());
  if (value !== undefined && !choice)
    throw new UsageError(t('{0} takes one of {1}, not "{2}".', flag, choices.join(', '), value));
  return choice;
}

export function wholeNumberOf(flag: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (!/^[1-9]\d{0,14}$/.test(value))
    throw new UsageError(t('{0} takes a whole number above 0, not "{1}".', flag, value));
  return Number(value);
}

export function atMostOne([first, extra]: string[]): string | undefined {
  if (extra !== undefined) throw new UsageError(t('"{0}" is one argument too many.', extra));
  return first;
}

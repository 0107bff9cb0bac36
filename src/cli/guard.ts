import { realpathSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { checkGuard, verdictOf } from '../guard/check';
import { diagnoseGuard } from '../guard/diagnose';
import { lastingRuntime } from '../guard/installations';
import { planAndApply, type GuardPlan, type Change } from '../guard/plan';
import { planGuardOff } from '../guard/turn-off';
import { planGuardOn } from '../guard/turn-on';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { redact } from '../secrets/redact';
import type { Setup } from '../session/setup';
import { printable } from '../text/excerpt';
import { parseJson } from '../text/json';
import { choiceOf, UsageError, wholeNumberOf } from './arguments';

const ACTIONS = { on, off, status };

export async function guard([name, ...args]: string[], setup: Setup): Promise<number> {
  const action = choiceOf('guard', name ?? '', Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]);
  await ACTIONS[action ?? 'status'](args, setup);
  return 0;
}

async function on(args: string[], setup: Setup): Promise<void> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ args, options: { scope: text, percent: text, window: text } });
  const options = {
    scope: choiceOf('--scope', values.scope, ['project', 'user'] as const) ?? 'project',
    project: process.cwd(),
    percent: values.percent === 'off' ? ('off' as const) : within('--percent', values.percent, 1, 100),
    window: within('--window', values.window, 100_000, 1_000_000),
    installation: { bundle: realpathSync(process.argv[1] ?? ''), runtime: lastingRuntime() },
  };
  const plan = await planAndApply(setup, () => planGuardOn(setup, options));
  const check = await checkGuard(setup, options.project);
  const success = plan.changes.length > 0 ? t('The guard is on.') : t('The guard was already on.');
  const effect = check.works && plan.effect !== undefined ? [plan.effect] : [];
  const notes = [...new Set([...check.faults, ...effect, ...plan.notes])];
  await print({ ...plan, notes }, check.faults.length > 0 ? verdictOf(check) : success);
}

async function off(args: string[], setup: Setup): Promise<void> {
  const { values } = parseArgs({ args, options: { all: { type: 'boolean' } } });
  const plan = await planAndApply(setup, () =>
    planGuardOff(setup, { project: process.cwd(), all: values.all === true }),
  );
  if (plan.turnsOff?.isPartial) {
    await print({ ...plan, notes: [] });
    throw new Problem(plan.notes.join(' '));
  }
  const success = plan.changes.length > 0 ? t('The guard is off.') : t('The guard was already off.');
  const { isOn } = await checkGuard(setup, process.cwd(), { isQuick: true });
  await print(plan, isOn ? t('The guard is still on.') : success);
}

async function status(args: string[], setup: Setup): Promise<void> {
  const { values } = parseArgs({ args, options: { json: { type: 'boolean' } } });
  const diagnosis = await diagnoseGuard(setup, process.cwd());
  console.log(values.json ? JSON.stringify(diagnosis, null, 2) : printable(diagnosis.lines.join('\n')));
}

function within(flag: string, value: string | undefined, least: number, most: number): number | undefined {
  const number = wholeNumberOf(flag, value);
  if (number !== undefined && (number < least || number > most))
    throw new UsageError(t('{0} takes a number from {1} to {2}, not {3}.', flag, least, most, number));
  return number;
}

async function print({ changes, notes }: GuardPlan, ...verdict: string[]): Promise<void> {
  const paragraphs = [...changes.map(describeChange), [...verdict, ...notes].join('\n')];
  const text = paragraphs.join('\n\n').trim();
  if (text !== '') console.log(printable(await redact(text)));
}

/** A changed file as the entries that go and come. What stays, such as a key in `env`, is never printed. */
function describeChange({ path, before, after }: Change): string {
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

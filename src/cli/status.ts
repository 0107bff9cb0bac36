import { parseArgs } from 'node:util';
import { PRESET_NAMES } from '../health/thresholds';
import type { Setup } from '../session/setup';
import { atMostOne, choiceOf, wholeNumberOf } from './arguments';
import { statusLine } from './status-line';

const OPTIONS = {
  json: { type: 'boolean' },
  line: { type: 'boolean' },
  preset: { type: 'string' },
  window: { type: 'string' },
} as const;

export async function status(args: string[], base: Setup): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const file = atMostOne(positionals);
  const preset = choiceOf('--preset', values.preset, PRESET_NAMES);
  const contextWindow = wholeNumberOf('--window', values.window) ?? base.preferences.contextWindow;
  const setup = { ...base, preferences: { ...base.preferences, contextWindow, ...(preset && { preset, limits: {} }) } };

  if (values.line) console.log(await statusLine(file, setup));
  else await (await import('./status-report')).printStatusReport(file, setup, values.json);
  return 0;
}

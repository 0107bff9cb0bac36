import { parseArgs } from 'node:util';
import { runHook } from '../guard/hooks/dispatch';
import { retireIfUninstalled } from '../guard/uninstall';
import type { Setup } from '../session/setup';
import { wholeNumberOf } from './arguments';
import { standardInput } from './standard-input';

/** Always gives 0, even for bad usage: exit code 2 would block a compaction. */
export async function hook(args: string[], setup: Setup): Promise<number> {
  if (await retireIfUninstalled(setup).catch(() => false)) return 0;
  const { output, isLate } = await runHook(setup, async () => {
    const { values } = parseArgs({ args, options: { part: { type: 'string' } } });
    return { part: wholeNumberOf('--part', values.part) ?? 1, json: await standardInput() };
  });
  if (output !== undefined) console.log(output);
  if (isLate) process.exit(0);
  return 0;
}

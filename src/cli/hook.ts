import { parseArgs } from 'node:util';
import { runHook } from '../guard/hooks/dispatch';
import type { Setup } from '../session/setup';
import { wholeNumberOf } from './arguments';
import { pipes } from './pipes';

/** Always gives 0, even for bad usage: exit code 2 would block a compaction. */
export async function hook(args: string[], setup: Setup): Promise<number> {
  const { isLate } = await runHook(setup, {
    read() {
      const { values } = parseArgs({ args, options: { part: { type: 'string' } } });
      return { part: wholeNumberOf('--part', values.part) ?? 1, json: pipes.read() };
    },
    print: (output) => pipes.writeLine(output),
  });
  if (isLate) process.exit(0);
  return 0;
}

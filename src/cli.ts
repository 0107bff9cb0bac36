#!/usr/bin/env node
import { main } from './cli/main';
import { causeOf, codeOf } from './l10n/problem';
import { t } from './l10n/t';

const args = process.argv.slice(2);
// A hook exits 0 whatever happens.
if (args[0] !== 'hook') reportLostOutput();
void main(args).then((code) => (process.exitCode = code || process.exitCode));

/** `console` passes over a failed write in silence. A reader that has seen enough, as `head` has, is no failure. */
function reportLostOutput(): void {
  process.stdout.on('error', (error) => {
    if (codeOf(error) === 'EPIPE') return;
    console.error(`context-guard: ${t('Cannot write the output: {0}.', causeOf(error))}`);
    process.exitCode ??= 1;
  });
}

import { causeOf, codeOf } from '../l10n/problem';
import { t } from '../l10n/t';

/** `console` passes over a failed write in silence. A reader that has seen enough, as `head` has, is no failure. */
export function reportLostOutput(): void {
  process.stdout.on('error', (error) => {
    if (codeOf(error) === 'EPIPE') return;
    console.error(`context-guard: ${t('Cannot write the output: {0}.', causeOf(error))}`);
    process.exitCode ??= 1;
  });
}

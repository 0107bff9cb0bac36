import { shortTokens } from '../health/wording';
import { t } from '../l10n/t';
import { tokensAfterPause } from '../session/pause';
import type { SessionStatus } from '../session/status';

/** For a large session whose prompt cache has expired. */
export function pauseAdvice(status: SessionStatus, now: number): string | undefined {
  const tokens = tokensAfterPause(status, now);
  if (!tokens) return undefined;
  return [
    t(
      'The prompt cache has expired, so going on and compacting both read all {0} tokens again.',
      shortTokens(tokens.goingOn),
    ),
    tokens.fresh === undefined
      ? t('Starting fresh avoids that.')
      : t('Starting fresh reads about {0}.', shortTokens(tokens.fresh)),
  ].join(' ');
}

import { t } from '../l10n/t';
import type { Health } from './assess';
import { causesOf, LIGHTS, shortTokens } from './wording';

/** A compaction takes a minute and loses detail, so we ask for one only if it frees this many tokens. */
const WORTH_COMPACTING_TOKENS = 20_000;

/** `freeable` is about how many tokens a compaction would free. If that is unknown, the light alone decides. */
function isTooEarly(freeable: number | undefined): boolean {
  return freeable !== undefined && freeable < WORTH_COMPACTING_TOKENS;
}

export function asksToCompact({ level }: Health, freeable: number | undefined): boolean {
  return level === 'red' && !isTooEarly(freeable);
}

/** What the user is told when a turn ends in 🟡 or 🔴. */
export function levelNotice(health: Health, freeable: number | undefined, place: 'editor' | 'claudeCode'): string {
  // What is not a question passes through the status bar, which has room for about 80 characters.
  const isPassing = place === 'editor' && !asksToCompact(health, freeable);
  const causes = causesOf(health, isPassing ? 1 : Infinity);
  const state =
    health.level === 'red'
      ? t('The session is saturated ({0}).', causes)
      : t('The session is getting heavy ({0}).', causes);
  return [LIGHTS[health.level], state, ...adviceOf(health, freeable, place === 'editor')].join(' ');
}

// Claude Code gets statements, because the answer to a question would go to the model.
function adviceOf({ level }: Health, freeable: number | undefined, canAsk: boolean): string[] {
  if (level !== 'red') return canAsk ? [] : [t('Run /compact when this task is done.')];
  if (isTooEarly(freeable)) return [canAsk ? t('Too early to compact.') : t('Compacting would free little yet.')];
  const step = canAsk ? t('Compact with a summary before continuing?') : t('Run /compact before you go on.');
  return freeable === undefined ? [step] : [step, t('That would free about {0} tokens.', shortTokens(freeable))];
}

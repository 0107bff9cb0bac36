import type { Cost } from '../health/growth';
import { findTips, type Tip, type TipId } from '../health/tips';
import { shortTokens } from '../health/wording';
import { t } from '../l10n/t';
import type { SessionStatus } from '../session/status';
import { relativePath } from '../text/paths';

export interface TipView {
  id: TipId;
  /** What happened, and what it cost. */
  evidence: string;
  advice: string;
  /** A line for CLAUDE.md. It holds no transcript text. */
  rule: string;
  cost: Cost;
  offset: number;
}

const WORDS: Record<TipId, (subject: string, size: number) => Pick<TipView, 'evidence' | 'advice' | 'rule'>> = {
  largeRead: (file, lines) => ({
    evidence: t('{0} ({1} lines) was read whole', file, lines),
    advice: t('Ask Claude to search first, and read only the lines it needs.'),
    rule: t('Search a large file first, then read only the lines you need, with offset and limit.'),
  }),
  longOutputs: (command, lines) => ({
    evidence: t('"{0}" printed {1} lines', command, lines),
    advice: t('Ask Claude to trim output with head or tail.'),
    rule: t('Trim long command output with head, tail or grep before it enters the conversation.'),
  }),
  rereads: (file, times) => ({
    evidence: t('{0} was read {1} times with no change', file, times + 1),
    advice: t('Ask Claude not to re-read an unchanged file.'),
    rule: t('Do not read a file again unless it has changed; use what is already in the conversation.'),
  }),
  exploration: (first, calls) => ({
    evidence: t('{0} reads and searches ran in a row, starting with "{1}"', calls, first),
    advice: t('Ask Claude to leave long searches to a subagent.'),
    rule: t('Give exploration of many files to a subagent, and ask it for a short report.'),
  }),
  oneByOne: (first, calls) => ({
    evidence: t('{0} look-ups took a request each, starting with "{1}"', calls, first),
    advice: t('Ask Claude to make independent calls together.'),
    rule: t('Make independent reads and searches in one message, not one after another.'),
  }),
};

function costText({ tokens, isEstimate }: Cost): string | undefined {
  if (tokens === undefined || tokens === 0) return undefined;
  return isEstimate ? t('an estimated {0} tokens', shortTokens(tokens)) : t('{0} tokens', shortTokens(tokens));
}

/** The segment's tips, costliest first. */
export function tipViews({ segment, session }: SessionStatus): TipView[] {
  return findTips(segment.counts).map((tip) => tipView(tip, session.project));
}

export function tipView({ id, evidence, cost }: Tip, project: string | undefined): TipView {
  const words = WORDS[id](relativePath(project, evidence.text), evidence.size ?? 0);
  const price = costText(cost);
  return {
    ...words,
    id,
    cost,
    offset: evidence.at.offset,
    evidence: price ? `${words.evidence}: ${price}.` : `${words.evidence}.`,
  };
}

import { shortTokens } from '../../health/wording';
import { t } from '../../l10n/t';
import { baseName } from '../../text/paths';
import type { Total } from '../../timeline/fillers';
import type { SegmentRecord } from '../../timeline/fold';
import type { SourceKind } from '../../timeline/source';
import { exact, isFile, kindName, sourceName } from './words';

const CODE_KINDS = new Set<SourceKind>(['command', 'mcp', 'tool']);

export interface Amount {
  kind: SourceKind;
  kindName: string;
  /** With `~` before an estimate. */
  tokens: string;
  share: string;
  /** The length of its bar, against the longest. */
  fraction: number;
}

export interface Row extends Amount {
  key: string;
  name: string;
  /** For a file, which is named first so that a narrow panel cuts the folder. */
  folder: string;
  isCode: boolean;
  times: string;
  /** The whole row in a sentence, for a screen reader and a tooltip. */
  description: string;
  offset: number;
}

/** What filled one segment, costliest first. */
export interface Breakdown {
  kinds: Amount[];
  rows: Row[];
  notes: string[];
}

export function breakdownOf({ requests, opening }: SegmentRecord, project: string | undefined): Breakdown {
  const kinds = [...requests.fillers.byKind].map(([kind, total]) => ({ kind, ...total }));
  kinds.sort((a, b) => b.tokens - a.tokens);
  const fillers = requests.fillers.ranked();
  const added = kinds.reduce((sum, { tokens }) => sum + tokens, 0);
  const unlisted = kinds.reduce((sum, { sources }) => sum + sources, 0) - fillers.length;

  const amountOf = (
    { kind, tokens, isEstimate }: Total & { kind: SourceKind },
    longest: Total | undefined,
  ): Amount => ({
    kind,
    kindName: kindName(kind),
    tokens: `${isEstimate ? '~' : ''}${shortTokens(tokens)}`,
    share: tokens * 100 < added ? '<1%' : `${Math.round((tokens * 100) / added)}%`,
    fraction: tokens / (longest?.tokens ?? tokens),
  });
  const rows = fillers.map((filler): Row => {
    const amount = amountOf(filler, fillers[0]);
    const name = sourceName(filler, opening !== undefined, project);
    const tokens = exact(filler.tokens);
    const cost = filler.isEstimate ? t('an estimated {0} tokens', tokens) : t('{0} tokens', tokens);
    return {
      ...amount,
      key: `${opening?.at.offset ?? ''}:${filler.id}`,
      ...(isFile(filler) ? fileAndFolder(name) : { name, folder: '' }),
      isCode: CODE_KINDS.has(filler.kind),
      times: exact(filler.times),
      description: `${name} (${amount.kindName}): ${cost}`,
      offset: filler.offset,
    };
  });
  const notes = [
    rows.length > 0 && t('Each figure is how much the context grew from one request to the next.'),
    kinds.some(({ isEstimate }) => isEstimate) &&
      t('~ marks an estimate: when several things arrived together, their tokens are split by length.'),
    requests.freedTokens > 0 &&
      t(
        'Of these tokens, {0} have since left the context without a compaction, as after a rewind.',
        shortTokens(requests.freedTokens),
      ),
    unlisted > 0 && t('Smaller sources that are counted but not listed: {0}.', exact(unlisted)),
  ];
  return { kinds: kinds.map((kind) => amountOf(kind, kinds[0])), rows, notes: notes.filter((note) => note !== false) };
}

function fileAndFolder(path: string): Pick<Row, 'name' | 'folder'> {
  const name = baseName(path) || path;
  return { name, folder: path.slice(0, -name.length - 1) };
}

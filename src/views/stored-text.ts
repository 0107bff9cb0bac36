import { currentLanguage, t } from '../l10n/t';
import type { Inventory, StoredText } from '../session/stored-text';

const KINDS = new Map<string, () => string>([
  ['snapshots', () => t('Snapshots')],
  ['worktrees', () => t("Copies of worktrees' snapshots")],
  ['edits', () => t('Your pins and edits')],
  ['history', () => t('What each session had settled at its last compaction')],
  ['refined', () => t("Claude's notes from refining")],
  ['received', () => t('Hand-offs')],
  ['reviews', () => t('Summaries under review')],
  ['last-snapshot', () => t("Each session's last summary")],
  ['compacting', () => t('Summaries of compactions under way')],
  ['restores', () => t('Hand-offs')],
  ['tallies', () => t('How far each transcript has been read')],
  ['hook-log', () => t("The hooks' error messages")],
]);

export function kindName({ kind }: StoredText): string {
  return KINDS.get(kind)?.() ?? t('Other records of sessions');
}

export function amountOf(stored: StoredText[]): string {
  const sum = (field: 'files' | 'bytes'): number => stored.reduce((total, one) => total + one[field], 0);
  const size = `${Math.ceil(sum('bytes') / 1000).toLocaleString(currentLanguage())} kB`;
  return sum('files') === 1 ? t('1 file, {0}', size) : t('{0} files, {1}', sum('files'), size);
}

/** What deleting does not reach. */
export function whatStays({ othersFiles }: Inventory): string {
  const sentences = [
    t("Claude Code's own transcripts, your settings and the guard stay."),
    othersFiles > 0 && t('So do the files in .aura/snapshots that Context Guard did not write: {0}.', othersFiles),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function nothingStored(): string {
  return t('Nothing of your conversations is stored.');
}

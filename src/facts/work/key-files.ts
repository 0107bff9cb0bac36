import { codeSpan, quotation, type Line } from '../../document/line';
import { baseName } from '../../text/paths';
import type { Reply } from '../pending/conversation';
import { isChanged, type FileRecord } from './files';
import { lineAt } from '../moment';
import { readReply } from '../pending/replies';

const SHOWN = 12;
/** Files that were only read fill the list up to this length. */
const FILLED_TO = 6;
/** The files that were changed last stand first. Among older ones, those with the most changes do. */
const LATEST = 5;
const REASON_CHARS = 200;
const NOT_SOURCE = /\.(?:png|jpe?g|gif|webp|pdf|jsonl)$/i;

/** The files that were changed, then those that notes name, then some that were read. `notedAt` is the notes' order. */
export function keyFiles(records: FileRecord[], closings: Reply[], notedAt: number): Line[] {
  const recent = records.filter(({ at }) => at.order > notedAt).sort((a, b) => b.at.order - a.at.order);
  const changed = recent.filter(isChanged);
  const weight = ({ edits, committedEdits }: FileRecord): number => Math.min(3, edits.length + committedEdits);
  const older = changed.slice(LATEST, 2 * SHOWN).sort((a, b) => weight(b) - weight(a));
  const noted = records.filter(({ note }) => note).sort((a, b) => (a.note?.rank ?? 0) - (b.note?.rank ?? 0));
  const main = new Set([...changed.slice(0, LATEST), ...noted, ...older]);
  const read = recent
    .filter((file) => file.reads > 0 && !main.has(file) && !NOT_SOURCE.test(file.path))
    .slice(0, 2 * FILLED_TO)
    .sort((a, b) => Math.min(2, b.reads) - Math.min(2, a.reads));

  const shown = [...[...main].slice(0, SHOWN), ...read.slice(0, Math.max(0, FILLED_TO - main.size))];
  const items = closings
    .filter(({ markdown }) => shown.some(({ path }) => markdown.includes(baseName(path))))
    .toReversed()
    .flatMap(({ at, markdown }) => readReply(markdown).items.map((text) => ({ at, text })));
  return shown.map((file) => {
    if (file.note) return file.note.line;
    const isTheOnly = records.filter(({ path }) => baseName(path) === baseName(file.path)).length === 1;
    const [reason] = items.flatMap(({ at, text }) =>
      at.order > file.at.order ? reasonIn(text, file.path, isTheOnly) : [],
    );
    const text = reason ? `${codeSpan(file.path)}: ${quotation(reason)}` : codeSpan(file.path);
    return lineAt(file.at, 'keyFiles', reason ? 'noted' : 'seen', text);
  });
}

/** What a list item such as "`cart.ts` — rounds totals" says of a file. */
function reasonIn(item: string, path: string, isTheOnlyOfItsName: boolean): string[] {
  const [, name = '', reason = ''] = /^`?([^\s`:]{1,300})`?(?::| [—–-]) (.{16,})$/.exec(item) ?? [];
  const isNamed = name === path || ((isTheOnlyOfItsName || name.includes('/')) && path.endsWith(`/${name}`));
  return isNamed && reason.length <= REASON_CHARS && !/^-|:$/.test(reason) ? [reason] : [];
}

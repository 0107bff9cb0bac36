import type { Item } from '../../document/summary';
import { t } from '../../l10n/t';
import { excerpt } from '../../text/excerpt';
import { baseName } from '../../text/paths';
import type { Log, Logs } from '../reading/log';
import { trimmed, weightOf } from '../reading/prose';
import type { Scene } from '../reading/scene';
import type { Speech } from '../reading/speech';
import { isWork } from './key-files';
import { accountOf, aimOf, askedIn, withFiles, type Turn } from './turn';

const REQUEST_CHARS = 200;
const PROVEN_SHOWN = 6;
const UNPROVEN_SHOWN = 4;

/** Each request, and what was edited for it. */
export class Turns {
  private readonly turns: Log<Turn>;
  private readonly causes: Log<{ text: string }>;

  constructor(
    logs: Logs,
    private readonly scene: Scene,
  ) {
    this.turns = logs.open();
    this.causes = logs.open();
    // A resumed transcript may open in the middle of a turn.
    this.begin(undefined, 0);
  }

  begin(speech: Speech | undefined, line: number): void {
    const ended = this.turns.at(-1);
    if (ended?.editedAt) ended.closing ??= this.scene.closing;
    // What follows the first paragraph is detail, or was pasted.
    const request = speech?.paragraphs[0]?.join(' ') ?? '';
    const isPhrase = /\S \S|[^ -ɏЀ-ӿ]/.test(request);
    this.turns.push({ request: isPhrase ? excerpt(request, REQUEST_CHARS) : '', edited: new Set(), editedAt: 0, line });
  }

  diagnose(text: string, line: number): void {
    this.causes.push({ text, line });
  }

  edit(path: string, line: number): void {
    const [turn, cause] = [this.turns.at(-1), this.causes.at(-1)];
    if (!turn || !isWork(path)) return;
    if (cause?.text && cause.line > turn.line && turn.editedAt === 0) turn.cause = cause.text;
    turn.purpose ??= this.scene.purpose;
    turn.edited.add(path);
    turn.editedAt = line;
  }

  get editedAt(): number {
    return this.turns.findLast(({ editedAt }) => editedAt > 0)?.editedAt ?? 0;
  }

  /** The names of the files that were edited in the turns that reach past a line. */
  editedSince(line: number): string[] {
    return this.turns.flatMap(({ edited, editedAt }) => (editedAt > line ? [...edited].map(baseName) : []));
  }

  /** The line of the last edit in a turn that has ended. */
  get finishedAt(): number {
    return this.finished().at(-1)?.editedAt ?? 0;
  }

  /** The last request, while Claude has not finished answering it. */
  unanswered(): Item[] {
    const turn = this.turns.at(-1);
    if (!turn || this.scene.isOver || weightOf(turn.request) === 0) return [];
    return [{ text: t('Finish answering: “{0}”', trimmed(turn.request)), line: turn.line }];
  }

  /** The cause that Claude found last, if it has edited nothing since. */
  unfixed(goalLine: number): Item[] {
    const cause = this.causes.at(-1);
    if (!cause?.text || cause.line < Math.max(goalLine, this.editedAt)) return [];
    return [{ text: t('Diagnosed, with no edit since: {0}', cause.text), line: cause.line }];
  }

  /** The last few turns whose edits came before `provenAt`, but for those that `told` already accounts for. */
  proven(told: Item[], provenAt: number): Item[] {
    const turns = this.finished().filter(({ editedAt }) => editedAt < provenAt);
    return turns.slice(-PROVEN_SHOWN).flatMap((turn) => {
      const end = this.turns.find(({ line }) => line > turn.line)?.line ?? Infinity;
      const isTold = told.some(({ line }) => line !== null && line > turn.line && line < end);
      const what = this.accountOf(turn) ?? (isTold ? undefined : aimOf(turn));
      return what ? [{ text: withFiles(what, turn), line: turn.editedAt }] : [];
    });
  }

  /** The changes that Claude reported after `provenAt`. Its word alone does not make them done. */
  unproven(provenAt: number): Item[] {
    const turns = this.finished().filter(({ editedAt }) => editedAt > provenAt);
    return turns.slice(-UNPROVEN_SHOWN).flatMap((turn) => {
      const account = this.accountOf(turn);
      return account
        ? [{ text: t('Not yet tested or committed: {0}', withFiles(account, turn)), line: turn.editedAt }]
        : [];
    });
  }

  /** What was asked in the turn that holds a line, if it says what an edit was for. */
  requestAt(line: number): string | undefined {
    const turn = this.turns.findLast((each) => each.line < line);
    return turn && askedIn(turn);
  }

  private accountOf(turn: Turn): string | undefined {
    return accountOf(turn, turn === this.turns.at(-1) ? this.scene.closing : turn.closing);
  }

  private finished(): Log<Turn> {
    return this.turns.slice(0, this.scene.isOver ? undefined : -1).filter(({ editedAt }) => editedAt > 0);
  }
}

import { has } from '../../conversation/cues/findings/match';
import { t } from '../../l10n/t';
import { excerpt } from '../../text/excerpt';
import { baseName } from '../../text/paths';
import type { Log, Logs } from '../reading/log';
import { isQuestion, leadsOn, trimmed, weightOf } from '../reading/prose';
import type { Purpose } from '../reading/purpose';
import type { Scene } from '../reading/scene';
import type { Speech } from '../reading/speech';
import type { Item } from '../summary';
import { isWork } from './key-files';
import { reportIn } from './report';

const REQUEST_CHARS = 200;
const TURNS_SHOWN = 6;

interface Turn {
  request: string;
  edited: Set<string>;
  editedAt: number;
  /** The cause that Claude named before it edited, or else the purpose that it gave. */
  cause?: string;
  purpose?: Purpose;
  closing?: string;
}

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

  /** The last few turns that ended in edits, but for those that `told` already accounts for. */
  edits(told: Item[]): Item[] {
    return this.finished()
      .slice(-TURNS_SHOWN)
      .flatMap((turn) => {
        const end = this.turns.find(({ line }) => line > turn.line)?.line ?? Infinity;
        const isTold = told.some(({ line }) => line !== null && line > turn.line && line < end);
        const report = reportIn(
          (end === Infinity ? this.scene.closing : turn.closing) ?? '',
          [...turn.edited].slice(-20).map(baseName),
        );
        return isTold && !turn.cause && !report ? [] : [{ text: wordingOf(turn, report), line: turn.editedAt }];
      });
  }

  private finished(): Log<Turn> {
    return this.turns.slice(0, this.scene.isOver ? undefined : -1).filter(({ editedAt }) => editedAt > 0);
  }
}

function wordingOf({ request, edited, cause, purpose }: Turn, report: string | undefined): string {
  const names = [...new Set([...edited].map(baseName))].map((name) => `\`${name}\``);
  const list = names.slice(0, 3).join(', ') + (names.length > 3 ? ` +${names.length - 3}` : '');
  const words = trimmed(request);
  const isAsked = has(words, 'request', 'polite', 'report') && weightOf(words) >= 2 && !leadsOn(words);
  const account = cause && report && !has(report, 'cause') ? `${cause} ${report}` : (report ?? cause);
  const why = account ?? (isAsked ? undefined : purpose?.());
  if (why) return t('Edited {0}: {1}', list, why);
  const isTelling = weightOf(words) > 0 && !leadsOn(words) && (isAsked || !isQuestion(words));
  return isTelling ? t('Edited {0} for: “{1}”', list, words) : t('Edited {0}.', list);
}

import { has } from '../../conversation/cues/findings/match';
import { t } from '../../l10n/t';
import { excerpt } from '../../text/excerpt';
import { baseName } from '../../text/paths';
import type { KeyFiles } from './key-files';
import type { Log, Logs } from '../reading/log';
import { closed, isQuestion, trimmed, weightOf } from '../reading/prose';
import type { Scene } from '../reading/scene';
import { questionIn, type Speech } from '../reading/speech';
import type { Item } from '../summary';

const REQUEST_CHARS = 200;
const STEPS_SHOWN = 6;
const EDITS_SHOWN = 5;

interface Turn {
  request: string;
}

/** Each request, what was edited for it, and what the last one leaves open. */
export class Turns {
  private readonly turns: Log<Turn>;

  constructor(
    logs: Logs,
    private readonly scene: Scene,
  ) {
    this.turns = logs.open();
  }

  begin(speech: Speech | undefined, line: number): void {
    // What follows the first paragraph is detail, or was pasted.
    const request = trimmed(speech?.paragraphs[0]?.join(' ') ?? '');
    this.turns.push({ request: /\S \S|[^ -ɏЀ-ӿ]/.test(request) ? excerpt(request, REQUEST_CHARS) : '', line });
  }

  /** The last request, while Claude has not finished answering it. */
  unanswered(): Item[] {
    const turn = this.turns.at(-1);
    if (!turn || this.isOver() || weightOf(turn.request) === 0) return [];
    return [{ text: t('Finish answering: “{0}”', turn.request), line: turn.line }];
  }

  /** Where the turn that holds a line began. */
  startOf(line: number): number {
    return this.turns.findLast((turn) => turn.line <= line)?.line ?? 0;
  }

  private isOver(): boolean {
    const last = this.scene.said.at(-1)?.sentences.at(-1);
    return this.scene.isAnswered && !(last && has(last, 'intent') && !has(last, 'procedure') && !this.scene.hasEnded);
  }

  /** What Claude's last words say comes next. */
  nextSteps(): Item[] {
    const { said, replyLine: line } = this.scene;
    const steps = said.flatMap(({ sentences, heading, level, isNested }) => {
      const text = sentences.join(' ');
      if (level || isNested || text.replace(/[:：]$/, '') === heading) return [];
      if (heading.length < 40 && has(heading, 'nextHeading')) return isQuestion(text) ? [] : [text];
      return sentences.filter((sentence) => has(sentence, 'next') && !isQuestion(sentence));
    });
    const items = steps.slice(0, STEPS_SHOWN).map((step) => excerpt(step, REQUEST_CHARS));
    const question = this.isOver() ? questionIn(this.scene) : undefined;
    const doing = this.isOver()
      ? ''
      : (said
          .at(-1)
          ?.sentences.slice(-4)
          .filter((each) => !isQuestion(each))
          .join(' ') ?? '');
    if (question && weightOf(question) > 0) items.push(t('Claude asked: “{0}”', excerpt(question, REQUEST_CHARS)));
    if (steps.length === 0 && weightOf(doing) > 1)
      items.push(t('In progress: “{0}”', closed(excerpt(doing, REQUEST_CHARS + 60))));
    return items.map((text) => ({ text, line }));
  }

  /** The last few requests that ended in edits. */
  edits(files: KeyFiles): Item[] {
    const finished = this.turns.slice(-30, this.isOver() ? undefined : -1);
    const items = finished.flatMap(({ request, line }, at) => {
      const end = finished[at + 1]?.line ?? (this.isOver() ? Infinity : (this.turns.at(-1)?.line ?? 0));
      const names = files.editedBetween(line, end).map((path) => `\`${baseName(path)}\``);
      const list = names.slice(0, 3).join(', ') + (names.length > 3 ? ` +${names.length - 3}` : '');
      if (names.length === 0) return [];
      return [
        { text: weightOf(request) > 0 ? t('Edited {0} for: “{1}”', list, request) : t('Edited {0}.', list), line },
      ];
    });
    return items.slice(-EDITS_SHOWN);
  }
}

import { sharedBy, termsOf } from '../../words/terms';
import { has } from '../cues/match';
import type { Log } from '../reading/log';
import type { Scene } from '../reading/scene';
import { retraction, type Finding } from './finding';

const OPENING_CHARS = 400;
/** A conclusion is withdrawn soon after it was drawn, or not at all. */
const REACH = 4;

/** Takes back what Claude concluded and then withdrew, and the fixes that it proposed and then replaced. */
export class SecondThoughts {
  private editedAt = 0;

  constructor(
    private readonly findings: Log<Finding>,
    private readonly scene: Scene,
  ) {}

  edit(line: number): void {
    this.editedAt = line;
  }

  /** Called before the reply's own findings, `fresh`, are noted. */
  reply(text: string, fresh: Finding[], line: number, goalLine: number): void {
    const recent = this.findings
      .slice(-REACH)
      .filter((each) => each.by === 'claude' && each.parts.length > 0 && !each.frame && each.line >= goalLine);
    if (recent.length === 0) return;
    const opening = text.trimStart().slice(0, OPENING_CHARS);
    const doubted = has(opening, 'withdrawal') ? termsOf(opening) : undefined;
    const hasRemedy = fresh.some(({ isRemedy }) => isRemedy);
    for (const finding of recent) {
      const isReplaced = hasRemedy && finding.isRemedy && (finding.line > this.editedAt || doubted);
      const isLastWord = finding.line === this.scene.replyLine;
      const isWithdrawn = doubted && sharedBy(termsOf(finding.parts.join(' ')), doubted) >= (isLastWord ? 1 : 2);
      if (isReplaced || isWithdrawn) this.findings.push({ ...retraction(finding.about, line), kind: finding.kind });
    }
  }
}

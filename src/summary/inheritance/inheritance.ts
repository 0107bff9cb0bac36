import { carriedState, isMissentCompact } from '../../document/own-text';
import { parseSummary } from '../../document/parse';
import { mapTexts, type Item, type KeyFile, type Summary } from '../../document/summary';
import { detached } from '../../text/excerpt';
import type { TranscriptEvent } from '../../transcript/events';
import type { Finding } from '../findings/finding';
import { isRule, RULE_CHARS } from '../findings/instructions';
import type { Goal } from '../progress/goal';
import type { Log, Logs } from '../reading/log';
import type { Scene } from '../reading/scene';
import { pendingIn, recollect } from './claude-summary';

/** What came from before this transcript: our own hand-offs, and Claude's summaries. */
export class Inheritance {
  readonly done: Log<Item>;
  readonly pending: Log<Item>;
  readonly keyFiles: Log<KeyFile>;
  /** Where Claude's latest summary is. Its open tasks replace all that were inherited before. */
  private readonly summaries: Log<object>;

  constructor(
    logs: Logs,
    private readonly findings: Log<Finding>,
    private readonly goal: Goal,
    private readonly scene: Scene,
  ) {
    this.done = logs.open();
    this.pending = logs.open();
    this.keyFiles = logs.open();
    this.summaries = logs.open();
  }

  see(event: TranscriptEvent): void {
    const { line } = event.at;
    if (event.kind === 'claudeSummary') this.recall(event.text, line);
    const carried = carriedState(event);
    const state = carried === undefined ? undefined : parseSummary(carried);
    if (state) this.inherit(mapTexts(state, detached), line, event.kind === 'prompt' && !isMissentCompact(event));
  }

  /** The open tasks that were handed down after a line. */
  pendingSince(line: number): Item[] {
    const since = Math.max(line, this.summaries.at(-1)?.line ?? 0);
    return this.pending.filter((item) => item.line >= since);
  }

  private inherit(state: Summary, line: number, isPasted: boolean): void {
    // A session that is under way knows its goal better than an echo of its own summary does.
    const isNews = !this.scene.hasHistory || !this.goal.current || (isPasted && !this.goal.wasEver(state.goal));
    // The parts of one state arrive in any order, so its goal must not date the steps that came before it.
    if (state.goal !== null && isNews) this.goal.set(state.goal, this.scene.hasHistory ? line : 0);
    // Rules were written first.
    const firstDecision = state.decisions.findIndex(({ text }) => !isRule(text.slice(0, RULE_CHARS)));
    state.decisions.forEach(({ text }, at) => {
      const kind = firstDecision === -1 || at < firstDecision ? 'rule' : 'decision';
      this.findings.push({ kind, by: 'handoff', parts: [text], line });
    });
    for (const { text } of state.doNotRepeat)
      this.findings.push({ kind: 'deadEnd', by: 'handoff', parts: [text], line });
    if (this.scene.hasHistory) return;
    for (const item of state.done) this.done.push({ ...item, line });
    for (const item of state.pending) this.pending.push({ ...item, line });
    for (const file of state.keyFiles) this.keyFiles.push({ ...file, line });
  }

  private recall(summary: string, line: number): void {
    this.summaries.push({ line });
    if (this.scene.hasHistory) {
      for (const text of pendingIn(summary)) this.pending.push({ text, line });
      return;
    }
    const { goal, findings, pending, keyFiles } = recollect(summary, this.scene);
    if (!this.goal.current) this.goal.set(goal, line);
    for (const finding of findings) this.findings.push({ ...finding, line });
    for (const text of pending) this.pending.push({ text, line });
    for (const file of keyFiles.slice(0, 8)) this.keyFiles.push({ ...file, line });
  }
}

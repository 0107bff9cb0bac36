import type { Summary } from '../document/summary';
import type { EventOf, Fold, TranscriptEvent } from '../transcript/events';
import { changesFile } from '../transcript/tools';
import { answersIn } from './findings/answers';
import { Concessions } from './findings/concessions';
import { decisionsReportedIn, explanationsIn } from './findings/explanations';
import { Failures } from './findings/failures';
import type { Finding } from './findings/finding';
import { instructionsIn } from './findings/instructions';
import { planIn } from './findings/plans';
import { verdictIn } from './findings/proposals';
import { Refusals } from './findings/refusals';
import { Reverts } from './findings/reverts';
import { SecondThoughts } from './findings/second-thoughts';
import { Inheritance } from './inheritance/inheritance';
import { Goal } from './progress/goal';
import { Progress } from './progress/progress';
import { Logs } from './reading/log';
import { weightOf } from './reading/prose';
import { Scene } from './reading/scene';
import { speechIn, type Speech } from './reading/speech';
import { isSameItem } from './settling/sameness';
import { Settlement } from './settling/settle';

/** Folds a whole transcript, from its first line, into the six sections. */
export class Ledger implements Fold {
  private readonly logs = new Logs();
  private readonly scene = new Scene();
  private readonly findings = this.logs.open<Finding>();
  private readonly goal = new Goal(this.logs, this.scene);
  private readonly inheritance = new Inheritance(this.logs, this.findings, this.goal, this.scene);
  private readonly progress = new Progress(this.logs, this.scene, this.inheritance);
  private readonly refusals = new Refusals(this.findings, this.scene);
  private readonly failures = new Failures(this.logs, this.findings);
  private readonly settlement = new Settlement(this.findings);
  private readonly concessions = new Concessions();
  private readonly secondThoughts = new SecondThoughts(this.findings, this.scene);
  private readonly reverts = new Reverts(this.logs, this.findings, this.scene);

  see(event: TranscriptEvent): void {
    if (event.kind === 'usage') return;
    // A call tells nothing until its result comes.
    if (event.kind === 'toolCall') this.refusals.see(event, undefined);
    else this.read(event);
    this.scene.see(event);
  }

  summary(): Summary {
    const goal = this.goal.current;
    return { goal: goal?.text ?? null, ...this.settlement.sections(), ...this.progress.sections(goal?.line ?? 0) };
  }

  private read(event: TranscriptEvent): void {
    const { line } = event.at;
    if (event.kind === 'branch') {
      this.logs.rewind(event.from + 1);
      this.failures.rewind();
    } else if (event.kind === 'prompt') {
      this.logs.mark(line);
      this.failures.forgetRecent();
    }
    this.inheritance.see(event);

    if (event.kind === 'prompt') this.scene.turn = line;
    const speech = speechIn(event, this.scene);
    this.hear(event, speech);
    const plan = planIn(event);
    if (plan) {
      this.goal.set(plan.title, line);
      this.note(plan.findings, line);
    }
    if (event.kind === 'reply') this.seeReply(event.text, line);
    if (event.kind === 'toolResult') this.seeResult(event);

    this.progress.see(event, speech, plan);
    this.settlement.catchUp();
  }

  private hear(event: TranscriptEvent, speech: Speech | undefined): void {
    const known = this.findings.length;
    const isReason = this.refusals.see(event, speech);
    const verdict = speech && event.kind === 'prompt' ? verdictIn(speech, this.scene) : undefined;
    // Words that are quoted as a reason are not listed again, unless they set a rule.
    const isQuoted = isReason || verdict?.frame === 'declinedBecause';
    const instructions = speech ? instructionsIn(speech, this.scene) : [];
    const isPartOfVerdict = ({ frame, parts }: Finding): boolean =>
      verdict !== undefined && (frame !== undefined || weightOf(parts.join(' ')) < 3);
    const found = instructions.filter((finding) => finding.kind === 'rule' || !(isQuoted || isPartOfVerdict(finding)));
    const said = (verdict ? [verdict, ...found] : found).map((finding) => ({ ...finding, saidAt: event.at.timestamp }));
    this.note(said, event.at.line);
    if (speech ?? event.kind === 'prompt') this.concessions.hear(speech, this.findings.slice(known).at(-1));
    if (event.kind === 'prompt') this.goal.hear(event, speech, instructions, event.at.line);
  }

  private seeReply(text: string, line: number): void {
    const known = this.findings.length;
    const conceded = this.concessions.answer(text);
    const gloss = conceded[0]?.gloss;
    const isNew = ({ parts }: Finding): boolean => !gloss || !isSameItem(gloss, parts.join(' '));
    const found = [...conceded, ...explanationsIn(text, () => this.scene.attempt()).filter(isNew)];
    this.secondThoughts.reply(text, found, line, this.goal.current?.line ?? 0);
    this.note(found, line);
    for (const { kind, parts } of this.findings.slice(known))
      if (kind === 'cause') this.progress.diagnose(parts.join(' '), line);
  }

  private seeResult(result: EventOf<'toolResult'>): void {
    const { action } = result.call;
    if (changesFile(action)) this.secondThoughts.edit(result.at.line);
    if (action.kind === 'agent' && result.outcome === 'ok')
      this.note(decisionsReportedIn(result.output, action.description), result.at.line);
    this.note(answersIn(result), result.at.line);
    this.failures.see(result);
    this.reverts.see(result);
  }

  private note(found: Finding[], line: number): void {
    const { turn } = this.scene;
    // Each finding has a name, by which it can be taken back.
    for (const finding of found) this.findings.push({ about: `#${this.findings.length}`, line, ...finding, turn });
  }
}

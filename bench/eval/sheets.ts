import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HEADINGS, SECTIONS } from '../../src/document/headings';
import { markedText } from '../../src/document/render';
import { linesIn, type Summary } from '../../src/document/summary';
import { oneLine } from '../../src/text/excerpt';
import { opensTurn, type EventOf, type TranscriptEvent } from '../../src/transcript/events';
import { eventsBySegment, namesIn, summaryBefore } from './corpus';

const QUESTIONS = `The conversation follows, shortened, with transcript line numbers. A summary stands at each place where
the transcript was cut. Judge it as the session's owner would, by what comes before it:

1. Is the Goal what was being built or solved at that point?
2. Is the first Pending line where the work stopped? "None found" is right only if nothing was open.
3. Is each line of Decisions and Do not repeat worth keeping, for a Claude that has lost the conversation?
4. Does any line, in any section, mislead or name the wrong speaker?`;

/** The cut in the middle of a turn follows this share of the session's tool calls. */
const MID_TURN = 0.6;

/** Writes one sheet for each transcript of a folder, for a reader to judge. Returns how many. */
export async function writeSheets(corpus: string, out: string): Promise<number> {
  mkdirSync(out, { recursive: true });
  const sessions = namesIn(corpus, '.jsonl');
  for (const session of sessions) {
    const events = (await eventsBySegment(corpus, session)).flat();
    const cuts = cutsIn(events);
    const rows = [`# ${session}`, QUESTIONS];
    for (const [index, event] of events.entries()) {
      rows.push(`${event.at.line} ${toldOf(event, events, index)}`);
      if (!cuts.has(event)) continue;
      const { summary } = await summaryBefore(corpus, session, event.at.line + 1);
      rows.push(
        `\n## Summary ${cuts.get(event)}, after line ${event.at.line}\n${listed(summary)}\n## End of summary\n`,
      );
    }
    writeFileSync(join(out, `${session}.md`), `${rows.filter((row) => !/^\d+ $/.test(row)).join('\n')}\n`);
  }
  return sessions.length;
}

/** The places depend on the transcript alone, so that nobody can pick them. */
function cutsIn(events: TranscriptEvent[]): Map<TranscriptEvent, string> {
  const results = events.filter((event) => event.kind === 'toolResult' && event.outcome === 'ok');
  return new Map([
    [results[Math.floor(results.length * MID_TURN)], 'in the middle of a turn'],
    [events.findLast((_, index) => endsTurn(events, index)), "at a turn's end"],
  ]);
}

function endsTurn(events: TranscriptEvent[], index: number): boolean {
  const event = events[index];
  if (event.kind !== 'reply' || event.isMidTurn) return false;
  const goesOn = ({ kind }: TranscriptEvent) => ['reply', 'toolCall', 'interruption'].includes(kind);
  const next = events.find(
    (other, at) => at > index && (goesOn(other) || opensTurn(other) || other.kind === 'turnEnd'),
  );
  return next === undefined || !(goesOn(next) || (next.kind === 'compaction' && next.trigger === 'auto'));
}

function listed(summary: Summary): string {
  return SECTIONS.map((section) => {
    const lines = linesIn(summary, section).map((line) => `\n- ${markedText(line)} <line ${line.line ?? '?'}>`);
    return `**${HEADINGS.en[section]}:**${lines.join('') || ` ${HEADINGS.en.none}`}`;
  }).join('\n');
}

function toldOf(event: TranscriptEvent, events: TranscriptEvent[], index: number): string {
  switch (event.kind) {
    case 'prompt':
      return `USER (${event.source}): ${ends([event.text, ...event.pasted.map((text) => `[pasted] ${text}`)].join('\n'), 2500)}`;
    case 'remark':
      return `USER (${event.source}): ${ends(event.text, 2500)}`;
    case 'queue':
      return event.waiting.map(({ text }) => `USER (waiting in the queue): ${ends(text, 300)}`).join(' ');
    case 'reply':
      return `CLAUDE: ${ends(event.text, endsTurn(events, index) ? 1600 : 400)}`;
    case 'toolResult':
      return `  ${callOf(event)}`;
    case 'localCommand':
      return `USER ran ${event.name} ${ends(event.args, 300)}`;
    case 'userCommand':
      return `USER ran !${ends(event.command, 200)}`;
    case 'userCommandOutput':
      return `  printed: ${ends(event.output, 200)}`;
    case 'backgroundReport':
      return `  background: ${ends(event.text, 300)}`;
    case 'claudeSummary':
      return `COMPACTION, with Claude's summary: ${ends(event.text, 1500)}`;
    case 'branch':
      return `REWIND, or a second terminal: the next turn follows line ${event.from}`;
    case 'interruption':
      return 'USER interrupted';
    default:
      return '';
  }
}

function callOf({ call: { name, action }, outcome, output, reason, detail }: EventOf<'toolResult'>): string {
  if (detail?.kind === 'plan') return `USER approved the plan: ${ends(detail.plan, 2500)}`;
  if (detail?.kind === 'answers') return `USER answered: ${ends(output, 2500)}`;
  const subject = 'path' in action ? action.path : action.kind === 'shell' ? action.command : JSON.stringify(action);
  const printed = outcome === 'failed' || action.kind === 'shell' ? ends(output, outcome === 'ok' ? 160 : 300) : '';
  return `${name} ${ends(subject, 200)} → ${outcome} ${reason === undefined ? printed : `by the USER: ${ends(reason, 1000)}`}`;
}

/** A text on one line, without its middle if it is long. */
function ends(text: string, maxChars: number): string {
  const line = oneLine(text.replace(/\n+/g, ' ⏎ '));
  return line.length <= maxChars ? line : `${line.slice(0, maxChars / 2)} […] ${line.slice(-maxChars / 2)}`;
}

import { basename } from 'node:path';
import { proseAround } from '../../document/blocks';
import { Pace } from '../../files/pace';
import { causeOf } from '../../l10n/problem';
import { hitOf, type Hit, type RetiredLine } from '../../recall/hits';
import { MessageFold, type Message } from '../../recall/messages';
import type { Passage } from '../../recall/passages';
import { MOST_TERMS, termsIn, type Term } from '../../recall/query';
import { Passages } from '../../recall/ranking';
import { isCurrent, type Snapshot } from '../../snapshots/catalog';
import { printable } from '../../text/excerpt';
import type { OnProgress } from '../../transcript/pass';
import { Tail } from '../../transcript/tail';
import { termsOf } from '../../words/terms';
import { possibleParents } from '../history/reader';
import { sessionInFile, type Session } from '../session';
import type { Setup } from '../setup';
import { summarise } from '../summarise';
import type { Project } from './project';

/** A project's older transcripts are left unread after this much, which takes some seconds. */
const MOST_PROJECT_BYTES = 500_000_000;
const SESSION_ID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/g;
const SPEAKERS = { pin: 'user', said: 'user', chosen: 'user', seen: 'tool', noted: 'claude' } as const;

/** How much of a project has been read. */
export interface Coverage {
  sessions: number;
  snapshots: number;
  /** The time of the oldest message in a transcript. */
  since: string | undefined;
  /** Older sessions that are not read, or not yet. */
  unread: number;
  /** Why a transcript or a snapshot could not be read. */
  problems: string[];
}

export function readMessages({ id, path }: Session, onProgress?: OnProgress): Promise<MessageFold> {
  return new Tail(path, () => new MessageFold({ sessionId: id, path })).read(onProgress);
}

/** Only the session's summary can tell which line an entry under Retired means. */
export async function retiredLinesOf(
  session: Session,
  { retirements }: MessageFold,
  setup: Setup,
): Promise<RetiredLine[]> {
  if (retirements.length === 0) return [];
  const { summary } = await summarise(session, setup);
  return summary
    .filter(({ retired }) => retired !== undefined)
    .map((line) => {
      const at = retirements.find((one) => one.line === line.retiredOnLine) ?? retirements.at(-1);
      return { ...line, retiredAt: at?.timestamp ?? '' };
    });
}

/** What one search looks through: a session with those that it comes from, a project, or snapshots. */
export class Search {
  readonly passages = new Passages();
  readonly retiredLines: RetiredLine[] = [];
  readonly coverage: Coverage = { sessions: 0, snapshots: 0, since: undefined, unread: 0, problems: [] };
  private readonly read = new Set<string>();
  /** Redacting takes a while, and the next keystroke finds many of the same passages. */
  private readonly hits = new Map<Passage, Hit>();

  /** `asker` is the session whose Claude is searching. It still sees what came after its last compaction. */
  constructor(
    private readonly setup: Setup,
    private readonly asker?: string,
  ) {}

  async addSession(session: Session, project: Project, onProgress?: OnProgress): Promise<void> {
    const fold = await readMessages(session, onProgress);
    await this.add(session, fold);
    await this.addOrigins(session, fold, project);
  }

  /** Newest first. */
  async addProject(project: Project, onProgress: (coverage: Coverage) => void, signal?: AbortSignal): Promise<void> {
    const transcripts = await project.transcripts();
    this.coverage.unread = transcripts.length;
    let bytes = 0;
    for (const { path, size } of transcripts) {
      if (bytes >= MOST_PROJECT_BYTES || signal?.aborted) break;
      onProgress(this.coverage);
      bytes += size;
      const session = await sessionInFile(path);
      const fold = await this.readIfPossible(session);
      if (fold) await this.add(session, fold);
      this.coverage.unread--;
    }
    await this.addSnapshots(await project.snapshots());
  }

  /** Each snapshot repeats most lines of the one before, so a line is found in the newest that has it. */
  async addSnapshots(snapshots: Snapshot[]): Promise<void> {
    const lines = new Map<string, Message>();
    const pace = new Pace();
    for (const snapshot of snapshots.toSorted((a, b) => +b.time - +a.time || +isCurrent(a) - +isCurrent(b))) {
      if ('problem' in snapshot.content) this.coverage.problems.push(snapshot.content.problem);
      else this.coverage.snapshots++;
      for (const message of messagesIn(snapshot)) if (!lines.has(message.text)) lines.set(message.text, message);
      if (pace.isDue) await pace.rest();
    }
    await this.passages.add([...lines.values()]);
  }

  /** The best few passages, each by itself. */
  async best(terms: Term[], count: number): Promise<Hit[]> {
    const pace = new Pace();
    const hits: Hit[] = [];
    for (const passage of (await this.passages.rank(terms)).slice(0, count)) {
      const hit = this.hits.get(passage) ?? (await hitOf(passage, this.retiredLines));
      this.hits.set(passage, hit);
      hits.push(hit);
      if (pace.isDue) await pace.rest();
    }
    return hits;
  }

  /** The words of a query that nothing has. Hits that lack them may be of another subject. */
  async missingWords(query: string): Promise<string[]> {
    const missing: string[] = [];
    for (const word of new Set(query.split(/\s+/, MOST_TERMS)))
      if (termsOf(word).size > 0 && !(await this.passages.holdsAny(termsIn(word)))) missing.push(word);
    return missing;
  }

  private async add(session: Session, fold: MessageFold, messages = fold.messages): Promise<void> {
    const { coverage } = this;
    this.read.add(session.path);
    const knownFrom = session.id === this.asker ? (fold.compactions.at(-1)?.at.line ?? 0) : Infinity;
    await this.passages.add(messages, ({ line = 0 }) => line > knownFrom);
    this.retiredLines.push(...(await retiredLinesOf(session, fold, this.setup)));
    this.hits.clear();
    coverage.sessions++;
    [coverage.since] = [coverage.since, messages[0]?.time].sort();
  }

  /** The session that this one was forked from, and those that handed off to it, each with its own. */
  private async addOrigins(session: Session, fold: MessageFold, project: Project): Promise<void> {
    const [opening] = fold.compactions;
    if (opening && fold.messages.every(({ line = 0 }) => line > opening.at.line)) {
      const ancestors = fold.authors.filter((id) => id !== session.id);
      // What the parent said after that compaction is in the fork's own file, or no part of it.
      const beforeFork = ({ compactions, messages }: MessageFold): Message[] => {
        const end = compactions.find(({ id }) => id === opening.id)?.at.line ?? 0;
        return messages.filter(({ line = 0 }) => line < end);
      };
      for await (const path of possibleParents(this.setup, session, opening, ancestors))
        if (await this.addOrigin(path, project, beforeFork)) break;
    }

    const ids = fold.carried.flatMap((text) => proseAround(text).join(' ').match(SESSION_ID) ?? []);
    for (const { path } of ids.length > 0 ? await project.transcripts() : [])
      if (ids.includes(basename(path, '.jsonl'))) await this.addOrigin(path, project, (all) => all.messages);
  }

  private async addOrigin(path: string, project: Project, partOf: (fold: MessageFold) => Message[]): Promise<boolean> {
    if (this.read.has(path) || !(await project.mayRead(path))) return false;
    const session = await sessionInFile(path);
    const fold = await this.readIfPossible(session);
    const messages = fold ? partOf(fold) : [];
    if (!fold || messages.length === 0) return false;
    await this.add(session, fold, messages);
    await this.addOrigins(session, fold, project);
    return true;
  }

  private readIfPossible(session: Session): Promise<MessageFold | undefined> {
    return readMessages(session).catch((error: unknown) => void this.coverage.problems.push(causeOf(error)));
  }
}

function messagesIn({ path, project, facts, time, content }: Snapshot): Message[] {
  if ('problem' in content) return [];
  const file = { sessionId: facts.session, path, snapshotProject: project };
  const note = { file, line: undefined, time: time.toISOString(), kind: 'note' } as const;
  // A file that a person or another tool wrote may say things outside our sections.
  if (facts.session === undefined || !content.summary)
    return [{ ...note, speaker: 'tool', text: printable(content.markdown).normalize() }];
  return content.summary.map(({ text, source, section }) => ({
    ...note,
    speaker: SPEAKERS[source],
    section,
    text: printable(text),
  }));
}

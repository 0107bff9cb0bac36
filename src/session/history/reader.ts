import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { findTranscript, transcriptsIn } from '../../claude/projects';
import type { Line } from '../../document/line';
import { currentLanguage } from '../../l10n/t';
import { redactValues } from '../../secrets/redact-values';
import { readStoredHistory, storeHistory, type StoredHistory } from '../../state/histories';
import { readReceivedHandoff } from '../../state/received-handoffs';
import { asEarlier, inherit, NO_HISTORY, type History } from '../../summary/history';
import { isObject } from '../../text/json';
import { isWithin } from '../../text/paths';
import type { Link } from '../../transcript/branches';
import { holdsRecord } from '../../transcript/earlier';
import type { EventOf } from '../../transcript/events';
import { readOrigin } from '../../transcript/origin';
import type { OnProgress } from '../../transcript/pass';
import { Tail } from '../../transcript/tail';
import { sessionInFile, type Session } from '../session';
import type { Setup } from '../setup';
import { HistoryFold, type HistoryOptions } from './fold';
import { segmentIdAfter } from './segments';

/** Of the transcripts beside a fork that names no parent, this many are searched for its first record. */
const MOST_SEARCHED = 20;

interface Pass {
  tail: Tail<HistoryFold>;
  fold?: HistoryFold;
}

/** Keeps a session's history up to date. It begins at the stored one, unless it has to see every compaction. */
export class HistoryReader {
  private pass: Promise<Pass> | undefined;

  constructor(
    private readonly session: Session,
    private readonly setup: Setup,
    private readonly onCompaction?: HistoryOptions['onCompaction'],
    /** The transcripts of the forks on whose behalf this one is read. */
    private readonly forks: string[] = [],
  ) {}

  async read(onProgress?: OnProgress): Promise<HistoryFold> {
    const { state } = this.setup;
    this.pass ??= this.onCompaction
      ? this.begin()
      : readStoredHistory(state, this.session.id).then((stored) => this.begin(stored));
    let fold = await (await this.pass).tail.read(onProgress);
    // At most once without the stored history, and once more with the rewinds known in advance.
    for (let tries = 0; fold.isOutdated && tries < 2; tries++) {
      this.pass = this.begin(undefined, fold.isResumed ? undefined : fold.segments.links);
      fold = await (await this.pass).tail.read(onProgress);
    }
    return fold;
  }

  /** Stores the history up to the last compaction that was read, also if the reading was stopped. */
  async store(): Promise<void> {
    const { tail, fold } = (await this.pass) ?? {};
    if (!tail || !fold?.compaction || !fold.isStorable) return;
    const { compaction, earlier, title, ancestors } = fold;
    const { offset, line } = compaction.at;
    await storeHistory(this.setup.state, this.session.id, {
      ...(await redactValues({ history: earlier, title })),
      compactionId: segmentIdAfter(compaction),
      offset,
      line,
      earlierIds: tail.idsBefore(line),
      ancestors,
    });
  }

  private async begin(stored?: StoredHistory, foreseen?: Link[]): Promise<Pass> {
    const { session, setup, onCompaction } = this;
    const { state } = setup;
    const handoff = await readReceivedHandoff(state, session.id);
    const start = handoff === undefined ? NO_HISTORY : inherit(NO_HISTORY, handoff);
    const from = stored && (await isStillAt(session.path, stored)) ? stored : undefined;
    // A fork's first record may come after a `cd`, and a resumed session may run in another folder.
    const began = (await readOrigin(session.path))?.cwd;
    const root = began === undefined || (session.project && isWithin(session.project, began)) ? session.project : began;
    const parentHistory = this.parentHistory.bind(this);
    const create = (): HistoryFold =>
      (pass.fold = new HistoryFold({
        session,
        root,
        state,
        stored: from,
        foreseen,
        start,
        parentHistory,
        onCompaction,
      }));
    const pass: Pass = { tail: new Tail(session.path, create, { from }) };
    return pass;
  }

  /** A fork's file opens at its parent's last compaction, so what came before is read there. */
  private async parentHistory(compaction: EventOf<'compaction'>, ancestors: string[]): Promise<History | undefined> {
    const forks = [...this.forks, this.session.path];
    for await (const path of possibleParents(this.setup, this.session, compaction, ancestors)) {
      if (forks.includes(path)) continue;
      let found: History | undefined;
      const note: HistoryOptions['onCompaction'] = (segment, _, after) => {
        if (segment.compaction.id === compaction.id) found = after;
      };
      await new HistoryReader(await sessionInFile(path), this.setup, note, forks).read().catch(() => undefined);
      if (found) return withoutLineNumbers(found);
    }
    return undefined;
  }
}

/** The transcripts that a fork, which opens with this compaction, may come from. */
export async function* possibleParents(
  { configFolder }: Setup,
  fork: Session,
  { id }: EventOf<'compaction'>,
  ancestors: string[],
): AsyncGenerator<string> {
  if (id === undefined) return;
  const named = await Promise.all(ancestors.map((one) => findTranscript(configFolder, one)));
  yield* named.filter((path) => path !== undefined);
  if (ancestors.length > 0) return;
  for (const { path } of (await transcriptsIn([dirname(fork.path)])).slice(0, MOST_SEARCHED))
    if (path !== fork.path && (await holdsRecord(path, id).catch(() => false))) yield path;
}

async function isStillAt(path: string, { offset }: StoredHistory): Promise<boolean> {
  return offset < ((await stat(path).catch(() => undefined))?.size ?? 0);
}

/** They would point into another file. */
function withoutLineNumbers(history: History): History {
  const isLine = (value: unknown): value is Line => isObject(value) && 'section' in value && 'line' in value;
  const copy = JSON.stringify(asEarlier(history), (_, value: unknown) =>
    isLine(value) ? { ...value, line: null } : value,
  );
  return JSON.parse(copy) as History;
}

export function historyReaderOf(session: Session, setup: Setup): HistoryReader {
  return session.reader(`history ${currentLanguage()} ${setup.configFolder}`, () => new HistoryReader(session, setup));
}

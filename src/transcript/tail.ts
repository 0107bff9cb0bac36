import type { FileHandle } from 'node:fs/promises';
import { cannotRead, codeOf, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { Branches } from './branches';
import { Decoder } from './decoder';
import { NOTHING_EARLIER, searchEarlier, type Earlier, type EarlierWanted } from './earlier';
import type { Fold } from './events';
import { LineSplitter, NEWLINE } from './lines';
import { openTranscript } from './open';
import { advance, holdsMark, type OnProgress, type Pass } from './pass';

/** A file with nothing in it yet, which for a live session is no fault. */
export class EmptyTranscript extends Problem {}

/** Whether a read failed only because the transcript has not been begun: Claude Code creates it at the first prompt. */
export function isUnwritten(error: unknown): boolean {
  return error instanceof EmptyTranscript || (error instanceof Problem && codeOf(error.cause) === 'ENOENT');
}

/** A place between two lines, with the bytes before it in base 64. */
interface Bookmark {
  inode: number;
  offset: number;
  mark: string;
}

interface Shortcuts<F> {
  /** A fold that reaches up to a bookmark. It is dropped if the file is no longer the same. */
  resumed?: Bookmark & { fold: F };
  /** Reading begins at the last compaction, and `createFold` is told this of what lies before it. */
  lastSegment?: EarlierWanted;
  /** Reading begins at this line, as if the records with these ids had come before it. */
  from?: { offset: number; line: number; earlierIds: string[] };
}

/** Follows a transcript, folding each appended byte once. A truncated or replaced file starts again. */
export class Tail<F extends Fold> {
  private pass: Pass<F> | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly path: string,
    private readonly createFold: (earlier: Earlier) => F,
    private readonly shortcuts: Shortcuts<F> = {},
  ) {
    const { resumed } = shortcuts;
    if (!resumed) return;
    this.pass = this.passFrom(resumed);
    this.pass.mark = Buffer.from(resumed.mark, 'base64');
    this.pass.decoder.found = 'session';
  }

  /** How far into the file the fold reaches, in bytes. */
  get offset(): number {
    return this.pass?.offset ?? 0;
  }

  /** None while the last line is unfinished. */
  get bookmark(): Bookmark | undefined {
    const { pass } = this;
    if (pass?.mark.at(-1) !== NEWLINE) return undefined;
    return { inode: pass.inode, offset: pass.offset, mark: pass.mark.toString('base64') };
  }

  /** The ids of the records in the turns that began before a line. */
  idsBefore(line: number): string[] {
    return this.pass?.decoder.branches.idsBefore(line) ?? [];
  }

  /** Brings the fold up to the end of the file. Calls that overlap take turns. */
  read(onProgress?: OnProgress): Promise<F> {
    const result = this.queue.then(() => this.readNow(onProgress));
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async readNow(onProgress?: OnProgress): Promise<F> {
    let file: FileHandle | undefined;
    try {
      file = await openTranscript(this.path);
      const [stats, isMarked] = await Promise.all([file.stat(), this.pass && holdsMark(file, this.pass)]);
      if (!stats.isFile()) throw new Problem(t('{0} is not a file.', this.path));
      let pass = isMarked && this.pass?.inode === stats.ino ? this.pass : undefined;
      do {
        if (!pass || pass.lines.isSpoilt) pass = await this.begin(file, stats.size, stats.ino);
        this.pass = pass;
        await advance(pass, file, stats.size, onProgress);
      } while (pass.lines.isSpoilt);
      this.refuseUnlessSession(pass);
      return pass.fold;
    } catch (error) {
      throw cannotRead(this.path, error);
    } finally {
      await file?.close();
    }
  }

  private async begin(file: FileHandle, size: number, inode: number): Promise<Pass<F>> {
    const { lastSegment, from } = this.shortcuts;
    const earlier = lastSegment ? await searchEarlier(file, size, lastSegment) : NOTHING_EARLIER;
    const fold = this.createFold(earlier);
    return this.passFrom({ fold, inode, offset: from?.offset ?? earlier.segmentOffset });
  }

  private passFrom({ fold, inode, offset }: Pick<Pass<F>, 'fold' | 'inode' | 'offset'>): Pass<F> {
    const { from } = this.shortcuts;
    const decoder = new Decoder(fold, new Branches(from?.earlierIds));
    const lines = new LineSplitter(offset, decoder.decode.bind(decoder), from?.line);
    return { fold, decoder, lines, inode, offset, mark: Buffer.alloc(0) };
  }

  private refuseUnlessSession({ decoder, offset }: Pass<F>): void {
    if (offset === 0) throw new EmptyTranscript(t('{0} is empty.', this.path));
    if (decoder.found === 'subagent')
      throw new Problem(t("{0} is a subagent's transcript, not a session's.", this.path));
    if (decoder.found === 'nothing') {
      throw new Problem(t('{0} is not a Claude Code transcript: it holds no record in UTF-8 JSON Lines.', this.path));
    }
  }
}

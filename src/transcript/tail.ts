import type { FileHandle } from 'node:fs/promises';
import { Pace } from '../files/pace';
import { cannotRead, codeOf, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { holdsOutput } from './bulk';
import { chunksOf } from './chunks';
import { Decoder } from './decoder';
import { NOTHING_EARLIER, searchEarlier, type Earlier, type EarlierWanted } from './earlier';
import type { Fold } from './events';
import { LineSplitter, NEWLINE } from './lines';
import { openTranscript } from './open';

/** A long read can rest after the line that takes it this much further. */
const STEP_BYTES = 4096;
const MARK_BYTES = 512;

export type OnProgress = (fraction: number) => void;

/** A file with nothing in it yet, which for a live session is no fault. */
export class EmptyTranscript extends Problem {}

/** Whether a read failed only because the transcript has not been begun: Claude Code creates it at the first prompt. */
export function isUnwritten(error: unknown): boolean {
  return error instanceof EmptyTranscript || (error instanceof Problem && codeOf(error.cause) === 'ENOENT');
}

interface Shortcuts {
  /** Reading begins at the last compaction, and `createFold` is told this of what lies before it. */
  lastSegment?: EarlierWanted;
  /** The lines that hold tool output are passed over, so there are no results. */
  withoutOutput?: boolean;
}

interface Pass<F> {
  fold: F;
  decoder: Decoder;
  lines: LineSplitter;
  inode: number;
  offset: number;
  /** The last bytes read. If they differ now, the file was rewritten. */
  mark: Buffer;
}

/** Follows a transcript, folding each appended byte once. A truncated or replaced file starts again. */
export class Tail<F extends Fold> {
  private pass: Pass<F> | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly path: string,
    private readonly createFold: (earlier: Earlier) => F,
    private readonly shortcuts: Shortcuts = {},
  ) {}

  /** How far into the file the fold reaches, in bytes. */
  get offset(): number {
    return this.pass?.offset ?? 0;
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
      const stats = await file.stat();
      if (!stats.isFile()) throw new Problem(t('{0} is not a file.', this.path));
      let pass = this.pass;
      do {
        if (!pass || !(await canContinue(pass, file, stats.ino))) pass = await this.begin(file, stats.size, stats.ino);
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
    const { lastSegment, withoutOutput } = this.shortcuts;
    const earlier = lastSegment ? await searchEarlier(file, size, lastSegment) : NOTHING_EARLIER;
    const fold = this.createFold(earlier);
    const decoder = new Decoder(fold);
    const lines = new LineSplitter(
      earlier.segmentOffset,
      decoder.decode.bind(decoder),
      withoutOutput ? holdsOutput : undefined,
    );
    return { fold, decoder, lines, inode, offset: earlier.segmentOffset, mark: Buffer.alloc(0) };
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

async function canContinue(pass: Pass<Fold>, file: FileHandle, inode: number): Promise<boolean> {
  if (pass.inode !== inode || pass.lines.isSpoilt) return false;
  const { buffer } = await file.read(
    Buffer.alloc(pass.mark.length),
    0,
    pass.mark.length,
    pass.offset - pass.mark.length,
  );
  return buffer.equals(pass.mark);
}

async function advance(pass: Pass<Fold>, file: FileHandle, size: number, onProgress?: OnProgress): Promise<void> {
  const start = pass.offset;
  if (start >= size) return;
  const pace = new Pace();
  for await (const chunk of chunksOf(file, start, size)) {
    for (let from = 0, to; from < chunk.length; from = to) {
      to = chunk.indexOf(NEWLINE, from + STEP_BYTES) + 1 || chunk.length;
      pass.lines.push(chunk.subarray(from, to));
      if (pace.isDue) await pace.rest();
    }
    pass.offset += chunk.length;
    pass.mark = Buffer.concat([pass.mark, chunk.subarray(-MARK_BYTES)]).subarray(-MARK_BYTES);
    onProgress?.((pass.offset - start) / (size - start));
    if (pass.decoder.isForeign) break;
  }
  pass.lines.flush();
}

import type { FileHandle } from 'node:fs/promises';
import { Pace } from '../files/pace';
import { chunksOf } from './chunks';
import type { Decoder } from './decoder';
import type { Fold } from './events';
import type { LineSplitter } from './lines';

const MARK_BYTES = 512;

export type OnProgress = (fraction: number) => void;

/** One reading of one file, from some offset on. */
export interface Pass<F> {
  fold: F;
  decoder: Decoder;
  lines: LineSplitter;
  inode: number;
  offset: number;
  /** The last bytes read. If they differ now, the file was rewritten. */
  mark: Buffer;
}

/** Whether a file still has the last bytes of a pass in their place. */
export async function holdsMark(file: FileHandle, { mark, offset }: Pass<Fold>): Promise<boolean> {
  const { buffer } = await file.read(Buffer.alloc(mark.length), 0, mark.length, offset - mark.length);
  return buffer.equals(mark);
}

export async function advance(
  pass: Pass<Fold>,
  file: FileHandle,
  size: number,
  onProgress?: OnProgress,
): Promise<void> {
  const start = pass.offset;
  if (start >= size) return;
  const pace = new Pace();
  for await (const chunk of chunksOf(file, start, size)) {
    for (let at = 0; at < chunk.length;) {
      at = pass.lines.pushLine(chunk, at);
      if (pace.isDue) await pace.rest();
    }
    pass.offset += chunk.length;
    pass.mark = Buffer.concat([pass.mark, chunk.subarray(-MARK_BYTES)]).subarray(-MARK_BYTES);
    await pass.fold.catchUp?.();
    onProgress?.((pass.offset - start) / (size - start));
    if (pass.decoder.isForeign) break;
  }
  pass.lines.flush();
  await pass.fold.catchUp?.();
}

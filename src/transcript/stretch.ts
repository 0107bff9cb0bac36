import { cannotRead } from '../l10n/problem';
import { chunksOf } from './chunks';
import { Decoder } from './decoder';
import type { Fold } from './events';
import { LineSplitter } from './lines';
import { openTranscript } from './open';

/**
 * Folds a transcript from an offset on, until `isEnough`. A line that the offset cuts is lost, and lines are counted
 * from there.
 */
export async function foldStretch(
  path: string,
  start: number,
  fold: Fold,
  isEnough: (offset: number) => boolean,
): Promise<void> {
  const file = await openTranscript(path).catch((error: unknown) => Promise.reject(cannotRead(path, error)));
  try {
    const decoder = new Decoder(fold);
    const lines = new LineSplitter(start, decoder.decode.bind(decoder));
    let offset = start;
    for await (const chunk of chunksOf(file, start, Infinity)) {
      lines.push(chunk);
      if (isEnough((offset += chunk.length))) return;
    }
    lines.flush();
  } catch (error) {
    throw cannotRead(path, error);
  } finally {
    await file.close();
  }
}

import { countLines } from '../text/excerpt';
import { parseJson } from '../text/json';
import { decoded, type Bytes } from './bytes';
import { text } from './shapes';

const [BACKSLASH, LETTER_N] = [0x5c, 0x6e];

/** What a tool gave, still as it is written in the transcript. It keeps its whole line alive. */
export class Output {
  private constructor(
    private readonly json: Bytes | undefined,
    private parsed: string | undefined,
  ) {}

  /** From a JSON string with its quotes. */
  static written(json: Bytes): Output {
    return new Output(json, undefined);
  }

  static of(text: string): Output {
    return new Output(undefined, text);
  }

  /** About how many bytes it takes in the transcript, where a line break takes two. */
  get size(): number {
    if (this.json !== undefined) return this.json.length - 2;
    return Buffer.byteLength(this.text) + Math.max(0, countLines(this.text) - 1);
  }

  get text(): string {
    return (this.parsed ??= text(parseJson(decoded(this.json ?? ''))) ?? '');
  }

  /** A hash for each line, by which two outputs can be compared without decoding or keeping either. */
  lineHashes(): number[] {
    const json = this.json === undefined ? Buffer.from(JSON.stringify(this.text)) : Buffer.from(this.json, 'latin1');
    const hashes: number[] = [];
    let hash = 0;
    for (let at = 1; at < json.length - 1; at++) {
      const byte = json[at] ?? 0;
      const escaped = byte === BACKSLASH ? (json[++at] ?? 0) : 0;
      if (escaped === LETTER_N) hashes.push(hash);
      hash = escaped === LETTER_N ? 0 : (Math.imul(hash, 0x01000193) ^ byte ^ (escaped << 8)) & 0x3fffffff;
    }
    if (json.length > 2) hashes.push(hash);
    return hashes;
  }
}

import { parseJson } from '../text/json';
import { text } from './shapes';

const [BACKSLASH, LETTER_N] = [0x5c, 0x6e];
const NOT_ASCII = /[\x80-\xff]/;

/** The text of UTF-8 bytes that are held one to a character. */
export function decoded(bytes: string): string {
  return NOT_ASCII.test(bytes) ? Buffer.from(bytes, 'latin1').toString() : bytes;
}

/** What a tool gave, still as it is written in the transcript. It keeps its whole line alive. */
export class Output {
  private parsed: string | undefined;

  /** `json` is a JSON string with its quotes, one byte to a character. */
  constructor(private readonly json: string) {}

  static of(text: string): Output {
    return new Output(Buffer.from(JSON.stringify(text)).toString('latin1'));
  }

  /** In bytes. Unlike `text`, it costs nothing. */
  get size(): number {
    return this.json.length - 2;
  }

  get text(): string {
    return (this.parsed ??= text(parseJson(decoded(this.json))) ?? '');
  }

  /** A hash for each line, by which two outputs can be compared without decoding or keeping either. */
  lineHashes(): number[] {
    const { json } = this;
    const hashes: number[] = [];
    let hash = 0;
    for (let at = 1; at < json.length - 1; at++) {
      const byte = json.charCodeAt(at);
      const escaped = byte === BACKSLASH ? json.charCodeAt(++at) : 0;
      if (escaped === LETTER_N) hashes.push(hash);
      hash = escaped === LETTER_N ? 0 : (Math.imul(hash, 0x01000193) ^ byte ^ (escaped << 8)) & 0x3fffffff;
    }
    if (this.size > 0) hashes.push(hash);
    return hashes;
  }
}

import { countLines } from '../text/excerpt';
import { parseJson } from '../text/json';
import { bytesOf, decoded, type Bytes } from './bytes';
import { countWrittenLines, lineHashesOf } from './output-lines';
import { text } from './shapes';

/** Blank lines at the end of an output seldom fill more. */
const END_CHARS = 40;

/** What a tool gave, still as it is written in the transcript. It keeps its whole line alive. */
export class Output {
  private constructor(
    private readonly json: Bytes | undefined,
    private parsed: string | undefined,
  ) {}

  /** From a JSON string with its quotes. */
  static written(json: Bytes): Output {
    return new Output(json.slice(1, -1), undefined);
  }

  static of(text: string): Output {
    return new Output(undefined, text);
  }

  /** About how many bytes it takes in the transcript, where a line break takes two. */
  get size(): number {
    return this.json?.length ?? Buffer.byteLength(this.text) + Math.max(0, countLines(this.text) - 1);
  }

  get text(): string {
    return (this.parsed ??= unescaped(this.json ?? ''));
  }

  // A space is never part of an escape or of a longer character, so the bytes can be cut there.

  /** The first characters of `text`, without decoding the rest. */
  start(chars: number): string {
    const cut = this.json?.indexOf(' ', 2 * chars) ?? -1;
    return this.enough(cut > 0 ? this.json?.slice(0, cut) : undefined, chars).slice(0, chars);
  }

  /** The last characters of `text`, without decoding the rest. */
  end(chars: number): string {
    const cut = this.json?.lastIndexOf(' ', this.json.length - 2 * chars) ?? -1;
    return this.enough(cut > 0 ? this.json?.slice(cut) : undefined, chars).slice(-chars);
  }

  /** Its lines, not counting blank ones at its end. */
  countLines(): number {
    const end = this.end(END_CHARS);
    const kept = end.trimEnd();
    if (this.json === undefined || kept === '') return countLines(this.text);
    return countWrittenLines(this.json) - (end.slice(kept.length).split('\n').length - 1);
  }

  /** A hash for each line, by which two outputs can be compared without decoding or keeping either. */
  lineHashes(): number[] {
    return lineHashesOf(this.json ?? bytesOf(Buffer.from(JSON.stringify(this.text).slice(1, -1))));
  }

  private enough(part: Bytes | undefined, chars: number): string {
    const text = part === undefined || this.parsed !== undefined ? '' : unescaped(part);
    return text.length >= chars ? text : this.text;
  }
}

function unescaped(json: Bytes): string {
  return text(parseJson(`"${decoded(json)}"`)) ?? '';
}

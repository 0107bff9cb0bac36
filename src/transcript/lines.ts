import { salvage } from './damage';
import { parseLine, type TranscriptRecord } from './records';

export const MAX_LINE_BYTES = 64 * 1024 * 1024;
export const NEWLINE = 0x0a;

/** `record` is `undefined` for a line that is too long or is not JSON. */
type OnLine = (record: TranscriptRecord | undefined, line: number, offset: number) => void;

/** Cuts bytes into JSON lines, however they arrive. */
export class LineSplitter {
  /** A last line was taken as whole, and then went on. What was read since must be read again. */
  isSpoilt = false;
  private unfinished: Buffer[] = [];
  private length = 0;
  private wasTakenEarly = false;

  constructor(
    private offset: number,
    private readonly onLine: OnLine,
    private line = 1,
  ) {}

  push(chunk: Buffer): void {
    for (let at = 0; at < chunk.length;) at = this.pushLine(chunk, at);
  }

  /** Takes the bytes from `start` to the end of one line, and tells where the next begins. */
  pushLine(chunk: Buffer, start: number): number {
    const end = chunk.indexOf(NEWLINE, start);
    if (end === -1) {
      // A copy, because the reader fills the chunk again.
      this.add(Buffer.from(chunk.subarray(start)));
      return chunk.length;
    }
    this.add(chunk.subarray(start, end));
    this.endLine();
    return end + 1;
  }

  /** Takes a last line that has no line break, if it is whole. A half-written one waits. */
  flush(): void {
    const text = this.text();
    const record = text.endsWith('}') && parseLine(text);
    if (!record) return;
    this.unfinished = [];
    this.wasTakenEarly = true;
    this.onLine(record, this.line, this.offset);
  }

  private add(part: Buffer): void {
    this.length += part.length;
    if (this.wasTakenEarly) this.isSpoilt ||= part.toString().trim() !== '';
    else if (this.length > MAX_LINE_BYTES) this.unfinished = [];
    else this.unfinished.push(part);
  }

  private text(): string {
    const [first, second] = this.unfinished;
    return (first && !second ? first : Buffer.concat(this.unfinished)).toString().trim();
  }

  private take(text: string): void {
    const record = parseLine(text);
    const { records, hasRemains } = record ? { records: [record], hasRemains: false } : salvage(text);
    for (const one of [...(hasRemains ? [undefined] : []), ...records]) this.onLine(one, this.line, this.offset);
  }

  private endLine(): void {
    const text = this.text();
    if (this.length > MAX_LINE_BYTES && !this.wasTakenEarly) this.onLine(undefined, this.line, this.offset);
    else if (text !== '') this.take(text);
    this.offset += this.length + 1;
    this.line++;
    this.unfinished = [];
    this.length = 0;
    this.wasTakenEarly = false;
  }
}

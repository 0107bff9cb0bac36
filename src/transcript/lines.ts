import { OPENING_BRACE, parseLine, type TranscriptRecord } from './records';

export const MAX_LINE_BYTES = 64 * 1024 * 1024;
export const NEWLINE = 0x0a;
const CLOSING_BRACE = 0x7d;

/** `record` is `undefined` for a line that is too long or is not JSON. */
type OnLine = (record: TranscriptRecord | undefined, line: number, offset: number) => void;

/** Cuts bytes into JSON lines, however they arrive. */
export class LineSplitter {
  /** A last line was taken as whole, and then went on. What was read since must be read again. */
  isSpoilt = false;
  private line = 1;
  private parts: Buffer[] = [];
  private length = 0;
  private wasTakenEarly = false;

  constructor(
    private offset: number,
    private readonly onLine: OnLine,
    private readonly isPassedOver?: (line: Buffer) => boolean,
  ) {}

  /** The caller may reuse `chunk` afterwards. */
  push(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      this.add(chunk.subarray(start, end));
      this.endLine();
      start = end + 1;
    }
    if (start < chunk.length) this.add(Buffer.from(chunk.subarray(start)));
  }

  /** Takes a last line that has no line break, if it is whole. A half-written one waits. */
  flush(): void {
    if (this.parts.at(-1)?.findLast((byte) => byte > 0x20) !== CLOSING_BRACE) return;
    const record = parseLine(Buffer.concat(this.parts));
    if (!record) return;
    this.parts = [];
    this.wasTakenEarly = true;
    this.onLine(record, this.line, this.offset);
  }

  private add(part: Buffer): void {
    this.length += part.length;
    if (this.wasTakenEarly) this.isSpoilt ||= !isBlank(part);
    else if (this.length > MAX_LINE_BYTES) this.parts = [];
    else this.parts.push(part);
  }

  private endLine(): void {
    if (!this.wasTakenEarly) {
      const bytes = this.parts.length === 1 && this.parts[0] ? this.parts[0] : Buffer.concat(this.parts);
      if (this.length > MAX_LINE_BYTES) this.onLine(undefined, this.line, this.offset);
      else if (!isBlank(bytes) && !this.isPassedOver?.(bytes)) this.onLine(parseLine(bytes), this.line, this.offset);
    }
    this.offset += this.length + 1;
    this.line++;
    this.parts = [];
    this.length = 0;
    this.wasTakenEarly = false;
  }
}

function isBlank(bytes: Buffer): boolean {
  return bytes[0] !== OPENING_BRACE && bytes.toString().trim() === '';
}

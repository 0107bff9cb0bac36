import { bytesOf, isBlank, type Bytes } from './bytes';
import { parseLine, type TranscriptRecord } from './records';

export const MAX_LINE_BYTES = 64 * 1024 * 1024;
export const NEWLINE = 0x0a;

/** `record` is `undefined` for a line that is too long or is not JSON. */
type OnLine = (record: TranscriptRecord | undefined, line: number, offset: number) => void;

/** Cuts bytes into JSON lines, however they arrive. */
export class LineSplitter {
  /** A last line was taken as whole, and then went on. What was read since must be read again. */
  isSpoilt = false;
  private line = 1;
  private unfinished: Bytes = '';
  private length = 0;
  private wasTakenEarly = false;

  constructor(
    private offset: number,
    private readonly onLine: OnLine,
    private readonly isPassedOver?: (line: Bytes) => boolean,
  ) {}

  push(chunk: Buffer): void {
    const bytes = bytesOf(chunk);
    for (let at = 0; at < bytes.length;) at = this.pushLine(bytes, at);
  }

  /** Takes the bytes from `start` to the end of one line, and tells where the next begins. */
  pushLine(bytes: Bytes, start: number): number {
    const end = bytes.indexOf('\n', start);
    this.add(bytes.slice(start, end === -1 ? undefined : end));
    if (end === -1) return bytes.length;
    this.endLine();
    return end + 1;
  }

  /** Takes a last line that has no line break, if it is whole. A half-written one waits. */
  flush(): void {
    const record = this.unfinished.trimEnd().endsWith('}') && parseLine(this.unfinished);
    if (!record) return;
    this.unfinished = '';
    this.wasTakenEarly = true;
    this.onLine(record, this.line, this.offset);
  }

  private add(part: Bytes): void {
    this.length += part.length;
    if (this.wasTakenEarly) this.isSpoilt ||= !isBlank(part);
    else this.unfinished = this.length > MAX_LINE_BYTES ? '' : this.unfinished + part;
  }

  private endLine(): void {
    const bytes = this.unfinished;
    if (this.length > MAX_LINE_BYTES && !this.wasTakenEarly) this.onLine(undefined, this.line, this.offset);
    else if (!isBlank(bytes) && !this.isPassedOver?.(bytes)) this.onLine(parseLine(bytes), this.line, this.offset);
    this.offset += this.length + 1;
    this.line++;
    this.unfinished = '';
    this.length = 0;
    this.wasTakenEarly = false;
  }
}

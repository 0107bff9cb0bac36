/** What was noted, in the order it was seen, each with its transcript line. It only grows, but for a rewind. */
export type Log<Entry> = (Entry & { line: number })[];

/** Hands out the logs that hold all lasting state, so that one rewind reaches every one of them. */
export class Logs {
  private readonly all: Log<object>[] = [];
  private readonly marks: { line: number; lengths: number[] }[] = [];

  open<Entry extends object>(): Log<Entry> {
    const log: Log<Entry> = [];
    this.all.push(log);
    return log;
  }

  /** Called just before each prompt, the only place that a person can go back to. */
  mark(line: number): void {
    this.marks.push({ line, lengths: this.all.map(({ length }) => length) });
  }

  rewind(fromLine: number): void {
    const [mark] = this.marks.splice(this.marks.findLastIndex(({ line }) => line < fromLine) + 1);
    this.all.forEach((log, at) => (log.length = mark?.lengths[at] ?? log.length));
  }
}

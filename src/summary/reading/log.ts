/** What was noted, in the order it was seen, each with its transcript line. */
export type Log<Entry> = (Entry & { line: number })[];

/** Hands out the logs that hold all lasting state, so that one rewind reaches every one of them. */
export class Logs {
  private readonly all: Log<object>[] = [];

  open<Entry extends object>(): Log<Entry> {
    const log: Log<Entry> = [];
    this.all.push(log);
    return log;
  }

  rewind(fromLine: number): void {
    // A queued message is noted late, at the line where it was typed, so lines are only nearly in order.
    for (const log of this.all) {
      let kept = 0;
      for (const entry of log) if (entry.line < fromLine) log[kept++] = entry;
      log.length = kept;
    }
  }
}

export const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const SPACE = 0x20;
const IS_SHORT_ESCAPE = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number('"\\/bfnrt'.includes(String.fromCharCode(byte))),
);

/** Steps over JSON strings, which are most of a transcript's bytes, four bytes at a time. */
export class StringScanner {
  /** Whether the last string held an escape. */
  hadEscape = false;
  private readonly words: DataView;

  constructor(private readonly bytes: Buffer) {
    this.words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** The position after the string that opens at `start`, or -1 if JSON does not allow it. */
  endOf(start: number): number {
    const { bytes, words } = this;
    const lastWord = bytes.length - 4;
    this.hadEscape = false;
    for (let at = start + 1; ;) {
      let marks = 0;
      while (at <= lastWord && (marks = specialBytes(words.getInt32(at, true))) === 0) at += 4;
      if (marks !== 0) at += (31 - Math.clz32(marks & -marks)) >> 3;

      const byte = bytes[at++] ?? 0;
      if (byte === QUOTE) return at;
      if (byte < SPACE) return -1;
      if (byte !== BACKSLASH) continue;
      this.hadEscape = true;
      if (IS_SHORT_ESCAPE[bytes[at] ?? 0] === 0 && !/^u[\da-fA-F]{4}/.test(bytes.toString('latin1', at, at + 5)))
        return -1;
      at++;
    }
  }
}

/**
 * Sets the top bit of the first byte in a word that is a quote, a backslash or a control character.
 * Each XOR makes those bytes the smallest, so that only they go below zero in the subtraction.
 */
function specialBytes(word: number): number {
  return (((word ^ 0x02020202) - 0x21212121) | ((word ^ 0x5c5c5c5c) - 0x01010101)) & ~word & 0x80808080;
}

/** The letters from `à` to `ÿ`, without their accents. */
const PLAIN_LETTERS = 'aaaaaaæceeeeiiiiðnooooo÷øuuuuyþy';
const LONG_DASH = 0x97;
const OTHER = 0x80;
const MARKS: Record<number, number> = { 0x2013: LONG_DASH, 0x2014: LONG_DASH, 0x2019: 0x27, 0x201c: 0x22 };

const LATIN = Uint8Array.from({ length: 256 }, (_, code) => {
  const lower = String.fromCharCode(code).toLowerCase().charCodeAt(0);
  return lower >= 0xe0 ? PLAIN_LETTERS.charCodeAt(lower - 0xe0) : lower;
});
const scratch = Buffer.alloc(8_192);

/**
 * A text in lower case and without accents, each character in its place and in one byte. V8 compiles a pattern a second
 * time for strings of two bytes a character, and searches them more slowly.
 */
export function folded(text: string): string {
  const bytes = text.length > scratch.length ? Buffer.alloc(text.length) : scratch;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    bytes[at] = (code < 256 ? LATIN[code] : MARKS[code]) ?? OTHER;
  }
  return bytes.toString('latin1', 0, text.length);
}

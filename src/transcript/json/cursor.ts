import { QUOTE, StringScanner } from './strings';

export const OPENING_BRACE = 0x7b;
export const CLOSING_BRACE = 0x7d;
export const OPENING_BRACKET = 0x5b;
export const CLOSING_BRACKET = 0x5d;
const COMMA = 0x2c;
const COLON = 0x3a;
const ZERO = 0x30;
const END = -1;

/** Made once: a stack trace for each line of a damaged file would cost more than reading it. */
const NOT_JSON = new SyntaxError('Not JSON');
const KEYWORDS = [true, false, null].map((value) => ({ value, bytes: Buffer.from(String(value)) }));

/** Walks the bytes of one JSON text. It checks all of them as `JSON.parse` would, and builds only what is asked for. */
export class Cursor {
  at = 0;
  /** Where the last string began. */
  private start = 0;
  private readonly strings: StringScanner;

  constructor(private readonly bytes: Buffer) {
    this.strings = new StringScanner(bytes);
  }

  /** The next byte that is not white space. */
  peek(): number {
    let byte = this.bytes[this.at] ?? END;
    while (byte === 0x20 || byte === 0x0d || byte === 0x09) byte = this.bytes[++this.at] ?? END;
    return byte;
  }

  get isAtEnd(): boolean {
    return this.peek() === END;
  }

  /** Whether the next value opens with this byte. If it does not, it is stepped over. */
  opensWith(byte: number): boolean {
    if (this.peek() === byte) return true;
    this.skip();
    return false;
  }

  /** Steps into an object or an array, and tells whether it holds anything. */
  enter(closing: number): boolean {
    this.at++;
    return !this.take(closing);
  }

  /** After a member or an element, tells whether another follows. */
  hasMore(closing: number): boolean {
    if (this.take(COMMA)) return true;
    if (this.take(closing)) return false;
    throw NOT_JSON;
  }

  /** Steps to a member's value, and gives the one of `names` that is its key. */
  key<Name extends { bytes: Buffer }>(namesByLength: (Name[] | undefined)[]): Name | undefined {
    this.skipString();
    const unescaped = this.strings.hadEscape ? Buffer.from(this.lastString()) : undefined;
    const start = unescaped ? 0 : this.start + 1;
    const names = namesByLength[unescaped?.length ?? this.at - 1 - start];
    if (!this.take(COLON)) throw NOT_JSON;
    if (names) for (const name of names) if (holdsAt(unescaped ?? this.bytes, start, name.bytes)) return name;
    return undefined;
  }

  string(): string {
    this.skipString();
    return this.lastString();
  }

  /** A number, `true`, `false` or `null`. */
  literal(): number | boolean | null {
    const { bytes, at: start } = this;
    let whole = 0;
    let at = start;
    for (let digit; (digit = (bytes[at] ?? END) - ZERO) >= 0 && digit <= 9; at++) whole = whole * 10 + digit;
    const digits = at - start;
    while (isInLiteral(bytes[at] ?? END)) at++;
    this.at = at;

    if (digits === at - start && (digits === 1 || (digits > 1 && digits < 16 && bytes[start] !== ZERO))) return whole;
    for (const keyword of KEYWORDS)
      if (keyword.bytes.length === at - start && holdsAt(bytes, start, keyword.bytes)) return keyword.value;
    return JSON.parse(bytes.toString('latin1', start, at)) as number;
  }

  skip(): void {
    const first = this.peek();
    if (first === QUOTE) this.skipString();
    else if (first === OPENING_BRACE) {
      for (let more = this.enter(CLOSING_BRACE); more; more = this.hasMore(CLOSING_BRACE)) {
        this.skipString();
        if (!this.take(COLON)) throw NOT_JSON;
        this.skip();
      }
    } else if (first === OPENING_BRACKET) {
      for (let more = this.enter(CLOSING_BRACKET); more; more = this.hasMore(CLOSING_BRACKET)) this.skip();
    } else this.literal();
  }

  /** Any value, built in full. */
  value(): unknown {
    const start = this.at;
    this.skip();
    return JSON.parse(this.bytes.toString('utf8', start, this.at));
  }

  private take(byte: number): boolean {
    if (this.peek() !== byte) return false;
    this.at++;
    return true;
  }

  private skipString(): void {
    if (this.peek() !== QUOTE) throw NOT_JSON;
    this.start = this.at;
    this.at = this.strings.endOf(this.start);
    if (this.at === -1) throw NOT_JSON;
  }

  private lastString(): string {
    const { bytes, start, at } = this;
    if (!this.strings.hadEscape) return bytes.toString(undefined, start + 1, at - 1);
    return JSON.parse(bytes.toString(undefined, start, at)) as string;
  }
}

function isInLiteral(byte: number): boolean {
  return byte > COMMA ? byte !== CLOSING_BRACE && byte !== CLOSING_BRACKET : byte === 0x2b;
}

function holdsAt(bytes: Buffer, start: number, part: Buffer): boolean {
  for (let at = 0; at < part.length; at++) if (bytes[start + at] !== part[at]) return false;
  return true;
}

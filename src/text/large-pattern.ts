/** A regular expression of many alternatives, compiled the quick way. */
export function largePattern(source: string): RegExp {
  const pattern = new RegExp(source);
  // A first search this long makes V8 skip its bytecode, which takes five times as long to build as machine code.
  pattern.test(' '.repeat(1_000));
  return pattern;
}

import { text } from 'node:stream/consumers';

/**
 * What was piped in. A terminal is not waited for. A plain read would start sooner than the stream, but fails when
 * Claude Code hands over a non-blocking pipe.
 */
export function standardInput(): Promise<string> {
  return process.stdin.isTTY ? Promise.resolve('') : text(process.stdin);
}

import { text } from 'node:stream/consumers';

/** What was piped in. A terminal is not waited for. */
export function standardInput(): Promise<string> {
  return process.stdin.isTTY ? Promise.resolve('') : text(process.stdin);
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Stretch } from './write';

const ID = /(?<="uuid":"|Uuid":"|"toolu_|"msg_)\w{4}/g;

/** The real transcripts in a folder, one after another without end. Each copy has ids of its own. */
export function* joined(folder: string): Generator<Stretch> {
  const names = readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
  if (names.length === 0) throw new Error(`${folder} holds no .jsonl file.`);
  const texts = names.sort().map((name) => readFileSync(join(folder, name), 'utf8'));
  // A short last segment would make `status` and the hooks look quick, so every file ends on the longest.
  const ending = texts.reduce((longest, text) => (lastSegmentOf(text) > lastSegmentOf(longest) ? text : longest));
  let serial = 0;
  const linesOf = (text: string) => text.replace(ID, (serial++).toString(16).padStart(4, '0')).trimEnd().split('\n');
  for (;;) for (const text of texts) yield { lines: linesOf(text), ending: () => linesOf(ending) };
}

function lastSegmentOf(text: string) {
  const boundary = text.lastIndexOf('"compact_boundary"');
  return boundary === -1 ? 0 : text.length - boundary;
}

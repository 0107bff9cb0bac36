import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Stretch } from './write';

const ID = /(?<="[uU]uid":"|Uuid":"|"toolu_|"msg_)\w{4}/g;

/** The real transcripts in a folder, one after another without end. Each round has ids of its own. */
export function* joined(folder: string): Generator<Stretch> {
  const names = readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
  if (names.length === 0) throw new Error(`${folder} holds no .jsonl file.`);
  for (let round = 0; ; round++) {
    for (const name of names.sort()) {
      const text = readFileSync(join(folder, name), 'utf8').replace(ID, round.toString(16).padStart(4, '0'));
      yield { lines: text.trimEnd().split('\n'), mayEnd: text.includes('"compact_boundary"') };
    }
  }
}

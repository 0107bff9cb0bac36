import { fstatSync, readFileSync, writeFileSync } from 'node:fs';

const [INPUT, OUTPUT] = [0, 1];

/** Standard input and output as Claude Code connects them. Node's own streams take over 10 ms to start. */
export const pipes = {
  /** What was piped in. A terminal is not waited for. */
  read(): string {
    return fstatSync(INPUT).isCharacterDevice() ? '' : readFileSync(INPUT, 'utf8');
  },

  writeLine(line: string): void {
    writeFileSync(OUTPUT, `${line}\n`);
  },
};

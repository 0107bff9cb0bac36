// The floor for any reader of a whole transcript: `JSON.parse` of each line, and nothing done with the result.
import { Buffer } from 'node:buffer';
import { openSync, readSync } from 'node:fs';

const file = openSync(process.argv[2]);
let buffer = Buffer.allocUnsafe(256 * 1024);
let kept = 0;
let parsed = 0;

for (let added; (added = readSync(file, buffer, kept, buffer.length - kept));) {
  const filled = buffer.subarray(0, kept + added);
  let start = 0;
  for (let end; (end = filled.indexOf(0x0a, start)) !== -1; start = end + 1) {
    try {
      JSON.parse(filled.toString('utf8', start, end));
      parsed++;
    } catch {
      // Real transcripts have a torn line now and then.
    }
  }
  kept = filled.copy(buffer, 0, start);
  if (kept === buffer.length) buffer = Buffer.concat([buffer], 2 * kept);
}
console.log(`${parsed} lines`);

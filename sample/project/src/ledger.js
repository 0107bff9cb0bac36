import { readFileSync } from 'node:fs';

export function readLedger(path) {
  const [, ...rows] = readFileSync(path, 'utf8').trim().split('\n');
  return rows.map((row) => {
    const [id, bike, start, end, charged] = row.split(',');
    return { id, bike, start, end, charged: Number(charged) };
  });
}

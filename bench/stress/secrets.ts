// Usage: npx tsx bench/stress/secrets.ts
// Redacts text that repeats one hostile piece, at two sizes. Four times the text should take four times as long.
import { maskPatterns } from '../../src/secrets/redact';

const RANDOM = 'Zq7Lm2Xv9Tb4Rk8Wn3Hc';
const PIECES = [
  ...['a', ' ', '"', 'key=', 'token ', 'password="', 'password=「', 'password:\n', 'set password for a b c to ', '키'],
  ...['eyJ', '-----BEGIN PRIVATE KEY-----', '://a:', 'sk-a.', 'Bearer ', 'echo a ', 'mysql -p', '=,mysql -p'],
  ...[`${RANDOM} `, `key ${RANDOM} `, `K=${RANDOM}`],
];

function millisecondsFor(piece: string, chars: number) {
  const text = piece.repeat(chars / piece.length);
  const before = process.cpuUsage();
  maskPatterns(text);
  return Math.round(process.cpuUsage(before).user / 1000);
}

console.table(
  PIECES.map((piece) => ({
    piece,
    'CPU ms, 100k characters': millisecondsFor(piece, 100_000),
    'CPU ms, 400k characters': millisecondsFor(piece, 400_000),
  })),
);

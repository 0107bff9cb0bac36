import fc from 'fast-check';
import { numberedLines, transcript, type TranscriptBuilder } from './transcript';

const STEPS: ((log: TranscriptBuilder, n: number) => unknown)[] = [
  (log, n) => log.prompt(`Fix the login bug number ${n}. Never use a global cache.`),
  (log) => log.prompt('청구서를 CSV로 내보내는 기능을 만들어줘 😀'),
  (log) => log.prompt('I already told you to use tabs'),
  (log) => log.queued('Also keep the old API'),
  (log, n) => log.raw({ type: 'queue-operation', operation: n % 2 ? 'enqueue' : 'remove', content: 'Use pnpm' }),
  (log, n) => log.usage(30_000 + n * 9_000).reply('We chose SQLite because it needs no server.'),
  (log, n) => log.read(`src/file${n % 2}.ts`),
  (log, n) => log.edit(`src/file${n % 2}.ts`),
  (log, n) => log.write(`docs/page${n}.md`),
  (log) => log.bash('npm test', numberedLines(101)),
  (log) => log.failedBash('yarn build', 'yarn: command not found').bash('npm run build', 'built'),
  (log) => log.refused('Bash', { command: 'rm -rf data' }, 'We still need that data'),
  (log) => log.ask('Which store?', { Redis: 'In memory', SQLite: 'One file' }, 'SQLite'),
  (log) => log.tool('TodoWrite', { todos: [{ content: 'Write the export', status: 'pending' }] }),
  (log) => log.tool('ExitPlanMode', { plan: '# Export\n1. Add the writer' }),
  (log) => log.prompt('Try a queue').reply().rewind().prompt('Try a stream'),
  (log) => log.interrupt(),
  (log, n) => log.compaction({ trigger: n % 2 ? 'auto' : 'manual' }),
  (log, n) => log.title(`Title ${n}`),
  (log) => log.raw('{"type":"user","message":'),
];

/** Sessions that mix every kind of step, for properties and fuzzing. */
export const randomSession = fc
  .array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(9)), { minLength: 3, maxLength: 25, size: 'max' })
  .map((steps) => {
    const log = transcript().prompt('Build the shop');
    for (const [step, n] of steps) step(log, n);
    return log;
  });

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { deadEndsIn, NO_FACTS, sectionsOf, withNotes, withTurns } from '../../../src/facts/facts';
import { asked, factsOf, textsOf, turnsOf } from './sections';

const stored = (facts) => JSON.parse(JSON.stringify(facts));
const noted = (section, ...texts) => texts.map((text) => ({ section, text, source: 'noted', line: 9 }));

const MOVES = [
  (log, n) => log.prompt(`Add page ${n}`),
  (log) => log.prompt('Thanks!'),
  (log, n) => log.queued(`And item ${n}`),
  (log, n) => log.reply(`Next steps:\n- Step ${n}`),
  (log, n) => log.edit(`file${n}.ts`, 'a', 'b'),
  (log, n) => log.edit(`file${n}.ts`, 'b', 'a'),
  (log, n) => log.bash(`rm file${n}.ts`),
  (log, n) => log.bash(`pytest tests/${n}.py`),
  (log, n) => log.failedBash(`pytest tests/${n + 1}.py`, '1 failed'),
  (log, n) => log.userBash('git commit', `[main abcdef${n}] Change ${n}`),
  (log, n) => log.todos({ [`Task ${n}`]: 'completed', [`Task ${n + 1}`]: 'pending' }),
  (log, n) => log.tool('TaskCreate', { subject: `Job ${n}` }, `Task #${n} created`),
  (log, n) => log.backgroundBash(`npm run test:${n}`, `b${n}`),
  (log, n) => log.backgroundEnd(`b${n + 1}`, 'completed (exit code 0)'),
  (log) => log.interrupt(),
  (log) => log.compaction(),
];

describe('facts', () => {
  it('are the same however the turns are sliced and stored', () => {
    const moves = fc.array(fc.tuple(fc.constantFrom(...MOVES), fc.nat(3)), { minLength: 20, maxLength: 60 });
    const property = fc.property(moves, (list) => {
      const turns = turnsOf(list.reduce((log, [move, n]) => move(log, n), asked()));
      const sliced = turns.reduce((facts, turn) => stored(withTurns(facts, [turn], undefined)), NO_FACTS);
      const whole = withTurns(NO_FACTS, turns, undefined);
      assert.deepEqual(sliced, stored(whole));
      assert.deepEqual(sectionsOf(sliced), sectionsOf(whole));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
    assert.equal(NO_FACTS.order, 0);
  });

  it('stop growing', () => {
    const sizeAfter = (rounds) => {
      const log = asked();
      for (let n = 0; n < rounds; n++) for (const move of MOVES) move(log.edit(`kept${n}.ts`), n + 1000);
      return JSON.stringify(factsOf(log)).length;
    };
    assert.ok(sizeAfter(240) < sizeAfter(120) * 1.05);
  });

  it('survive a list that is nested without end', () => {
    assert.deepEqual(sectionsOf(factsOf(asked().reply('1. '.repeat(3000)))).pending, []);
  });

  it('stay small, and so do their lines, with 250,000 characters in every field', () => {
    for (const character of 'a \n"(*|#/1') {
      const text = character.repeat(250_000);
      const log = asked(text)
        .failedBash(`npm test ${text}`, text)
        .edit(text, text, 'x')
        .todos({ [text]: 'pending' });
      log.refused('Bash', { command: text }, text).backgroundBash(text, 'b1').userBash(text, text).reply(text);
      const facts = factsOf(log);
      assert.ok(JSON.stringify([facts, sectionsOf(facts), deadEndsIn(turnsOf(log), undefined)]).length < 50_000);
    }
  });
});

describe("Claude's notes", () => {
  const notes = {
    done: noted('done', 'Totals are rounded.'),
    pending: noted('pending', 'Drop the old table'),
    keyFiles: noted('keyFiles', '`src/cart.ts`: the totals', '/project/old.ts: to go'),
  };
  const worked = () => asked().edit('a.ts').failedBash('npm test', '1 failed').todos({ Ours: 'pending' });
  function after(log, more) {
    const before = turnsOf(log).length;
    const facts = stored(withNotes(factsOf(log), notes));
    return textsOf(withTurns(facts, turnsOf(more(log.compaction())).slice(before), undefined));
  }

  it('take the place of our lines', () => {
    assert.deepEqual(
      after(worked().reply(), (log) => log),
      {
        done: ['Totals are rounded.'],
        pending: ['Drop the old table'],
        keyFiles: ['`src/cart.ts`: the totals', '/project/old.ts: to go'],
        openWork: [],
      },
    );
  });

  it('leave a section that they lack, an unfinished request and work in the background', () => {
    const log = worked().backgroundAgent('Find callers', 'a1');
    assert.deepEqual(textsOf(withNotes(factsOf(log), { pending: [] })).done, ['Edited `a.ts`.']);
    const { pending, openWork } = after(log, (same) => same);
    assert.deepEqual(pending, [openWork[0], 'Drop the old table', openWork[1]]);
  });

  it('are updated by later facts', () => {
    const more = (log) => log.prompt('Keep the table').bash('rm old.ts').edit('b.ts').bash('npm test').reply();
    assert.deepEqual(after(worked().reply(), more), {
      done: ['Totals are rounded.', 'Edited `b.ts`.', '`npm test` passed.'],
      pending: ['Listed before the user said “Keep the table”, so perhaps done or dropped: Drop the old table'],
      keyFiles: ['`b.ts`', '`src/cart.ts`: the totals'],
      openWork: [],
    });
  });
});

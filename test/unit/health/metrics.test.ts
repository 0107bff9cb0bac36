import assert from 'node:assert/strict';
import { SegmentCounts } from '../../../src/health/segment';
import { DEFAULT_SIZES } from '../../../src/health/thresholds';
import { numberedLines, transcript } from '../../support/transcript';

const evidence = (id, log, sizes = DEFAULT_SIZES) => log.foldInto(new SegmentCounts(sizes)).evidence(id);
const texts = (id, log) => evidence(id, log).map(({ text }) => text);

describe('tool calls and exchanges', () => {
  it('count failed and refused calls too, each with its file or command and its line', () => {
    const log = transcript()
      .read('a.ts')
      .failedBash('make')
      .refused('WebFetch', { url: 'example.com' })
      .tool('Other', {});
    assert.deepEqual(
      evidence('toolCalls', log).map(({ text, at }) => `${at.line} ${text}`),
      ['1 /project/a.ts', '3 make', '5 example.com', '7 Other'],
    );
  });

  it('count queued and rewound prompts, but no answers or reasons', () => {
    const log = transcript().prompt('Start').reply().prompt('Try a queue').reply().rewind().prompt('Try a stream');
    log.queued('Be quick').ask('Which?', { A: 'a' }, 'A').refused('Bash', { command: 'rm a' }, 'Keep it').interrupt();
    assert.deepEqual(texts('exchanges', log), ['Start', 'Try a queue', 'Try a stream', 'Be quick']);
  });
});

describe('a file read again', () => {
  const range = (offset, limit) => [numberedLines(limit, offset), { offset, limit }];
  const stub = (log, structured) => log.tool('Read', { file_path: '/project/a.ts' }, 'A stub', { structured });
  const cases: Record<string, [(log) => unknown, number]> = {
    unchanged: [(log) => log.read('a.ts'), 1],
    'several times': [(log) => log.read('a.ts').read('a.ts'), 1],
    'in an overlapping range': [(log) => log.read('a.ts', ...range(20, 10)), 1],
    'as a stub for an unchanged file': [(log) => stub(log, { type: 'file_unchanged' }), 1],
    'after an edit of another file': [(log) => log.edit('b.ts').read('a.ts'), 1],
    'after a refused edit': [(log) => log.refused('Edit', { file_path: '/project/a.ts' }).read('a.ts'), 1],
    'in a new range': [(log) => log.read('a.ts', ...range(21, 10)), 0],
    'after an edit': [(log) => log.edit('a.ts').read('a.ts'), 0],
    'after a write': [(log) => log.write('a.ts').read('a.ts'), 0],
    'after a change from outside': [(log) => log.read('a.ts', numberedLines(20).replace('7', 'x')), 0],
    'as an image': [(log) => stub(log, { type: 'image' }), 0],
  };
  for (const [how, [again, count]] of Object.entries(cases)) {
    it(`${how} is ${count ? 'one' : 'no'} re-read`, () => {
      assert.deepEqual(texts('rereads', again(transcript().read('a.ts'))), Array(count).fill('/project/a.ts'));
    });
  }

  it('is the same file in either Windows spelling', () => {
    assert.deepEqual(texts('rereads', transcript().read('c:\\shop\\a.ts').read('C:/shop/a.ts')), ['C:/shop/a.ts']);
  });
});

describe('a long output', () => {
  it('has over 100 lines, whether its command failed or not', () => {
    const log = transcript()
      .bash('short', `${numberedLines(100)}\n\n`)
      .bash('long', numberedLines(101));
    log.failedBash('failed', numberedLines(100)).tool('Grep', { pattern: 'a' }, numberedLines(300));
    assert.deepEqual(
      evidence('longOutputs', log).map(({ text, size }) => [text, size]),
      [
        ['long', 101],
        ['failed', 101],
      ],
    );
  });

  it('is measured as the model received it', () => {
    const structured = { stdout: numberedLines(900) };
    const log = transcript().tool('Bash', { command: 'cat' }, '<persisted-output>\nPreview', { structured });
    assert.deepEqual(texts('longOutputs', log), []);
  });
});

describe('the signals', () => {
  it('see a file of over 500 lines that was read with no range', () => {
    const log = transcript().read('fits.ts', numberedLines(500)).read('large.ts', numberedLines(501));
    log.read('ranged.ts', numberedLines(600), { limit: 600 }).read('quoted.ts', numberedLines(600), { limit: '600' });
    assert.deepEqual(
      evidence('largeRead', log).map(({ text, size }) => [text, size]),
      [['/project/large.ts', 501]],
    );
  });

  it("follow the user's own sizes", () => {
    const log = transcript().read('a.ts', numberedLines(11)).bash('ls', numberedLines(6));
    const sizes = { largeReadLines: 10, longOutputLines: 5 };
    assert.deepEqual([evidence('largeRead', log, sizes).length, evidence('longOutputs', log, sizes).length], [1, 1]);
  });

  it('hear a repeated instruction from the person, and from nobody else', () => {
    const said = 'I already told you to use tabs';
    const log = transcript().say(said).bash('cat notes', said).prompt(`Implement the following plan:\n${said}`);
    log.prompt('Ya te dije que no').refused('Bash', { command: 'ls' }, '아까 말했잖아');
    assert.deepEqual(texts('forgetting', log), ['Ya te dije que no', '아까 말했잖아']);
  });

  it('name the prompt that changed the topic', () => {
    const prompts = ['Fix the login password check', 'Write a CSV export for invoices'];
    const log = transcript().prompt(prompts[0]).edit('auth.ts').reply().prompt(prompts[1]).write('csv.ts').reply();
    assert.deepEqual([texts('topics', log), texts('topicChange', log)], [prompts, [prompts[1]]]);
  });
});

import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { installProduct, type Product } from '../support/product';

describe('the command line', () => {
  let product: Product;
  before(() => (product = installProduct()));

  it('prints its version, its help, and the help of one command', async () => {
    assert.deepEqual(await product.call(['--version']), { code: 0, stdout: `${version}\n`, stderr: '' });
    const named = async (args: string[]) => [
      ...new Set((await product.call(args)).stdout.match(/(?<=context-guard )[a-z]+/g)),
    ];
    assert.deepEqual(await named(['--help']), [
      'status',
      'summary',
      'recall',
      'sessions',
      'handoff',
      'snapshots',
      'audit',
      'guard',
      'forget',
      'run',
      'hook',
    ]);
    assert.deepEqual(await named(['guard', 'on', '-h']), ['guard']);
  });

  const BAD_USAGE = {
    '': /A command is needed/,
    stats: /no command "stats"/,
    'status --colour': /--colour/,
    'status a b': /"b" is one argument too many/,
    'status --preset loose': /--preset takes one of strict, relaxed/,
    'status --window 200k': /--window takes a whole number/,
    'summary --lang fr': /--lang takes one of en, es, ko/,
    'snapshots show': /name of a snapshot is needed/,
    'snapshots burn': /takes one of list, save, show, restore/,
    guard: /takes one of on, off, status/,
    'guard on --percent 101': /--percent takes a number from 1 to 100/,
    'guard on --window 5': /--window takes a number from 100000/,
    'guard off --percent 5': /--percent/,
    'run ls': /needed after "run --"/,
  };
  for (const [line, cause] of Object.entries(BAD_USAGE)) {
    it(`exits 2 on "${line}"`, async () => {
      const { code, stdout, stderr } = await product.call(line.split(' ').filter(Boolean));
      assert.deepEqual([code, stdout], [2, '']);
      assert.match(stderr, /^context-guard: .* See context-guard --help\.\n$/);
      assert.match(stderr, cause);
    });
  }

  const BAD_FILES: Record<string, [() => string, RegExp]> = {
    missing: [() => 'gone.jsonl', /gone.jsonl: it does not exist/],
    empty: [() => product.write('empty.jsonl', ''), /empty.jsonl is empty/],
    foreign: [() => product.write('other.jsonl', '{"level":"info"}\n'), /other.jsonl is not a Claude Code transcript/],
    'a folder': [() => product.home, /home is not a file/],
    unreadable: [() => (symlinkSync('loop', join(product.project, 'loop')), 'loop'), /Cannot read .*loop: /],
  };
  for (const [name, [make, cause]] of Object.entries(BAD_FILES)) {
    it(`exits 1 with one line when the file is ${name}`, async () => {
      const file = make();
      for (const command of [['status', '--json'], ['summary'], ['audit'], ['snapshots', 'save']]) {
        const { code, stdout, stderr } = await product.call([...command, file]);
        assert.deepEqual([code, stdout, stderr.split('\n').length], [1, '', 2]);
        assert.match(stderr, cause);
      }
      assert.deepEqual(product.snapshots(), []);
    });
  }

  it('exits 1 with the cause when its folder is gone, or its output cannot be written', () => {
    const inShell = (script: string) =>
      product.spawn('sh', ['-c', script, 'sh', process.execPath, product.installation.bundle]);
    const gone = inShell('mkdir gone; cd gone; rmdir ../gone; "$@" status');
    assert.deepEqual([gone.code, gone.stderr], [1, 'context-guard: The current folder no longer exists.\n']);
    if (process.platform !== 'linux') return;
    const full = inShell('"$@" --version >/dev/full');
    assert.deepEqual([full.code, full.stderr], [1, 'context-guard: Cannot write the output: the disk is full.\n']);
  });

  it('says where it looked for a session', async () => {
    for (const args of [['status'], ['status', '99999999-2222-4333-8444-555555555555']]) {
      const { code, stderr } = await product.call(args);
      assert.deepEqual([code, stderr.includes(join(product.configDir, 'projects'))], [1, true]);
    }
  });
});

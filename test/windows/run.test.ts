import assert from 'node:assert/strict';
import { isWine, windowsMachine } from './machine';

const ECHO = 'console.log(JSON.stringify(process.argv.slice(2))); process.exitCode = 3';

describe('run on Windows', () => {
  let machine, script;
  before(() => {
    machine = windowsMachine();
    script = machine.installCommand('echo-args', ECHO).replace(/cmd$/, 'js');
  });
  const run = (...command: string[]) => machine.cli(['run', '--', ...command]);
  const outcomeOf = ({ code, stdout }) => [code, stdout.split('\n')[1]];

  it('gives a program its arguments as they are, and keeps its exit code', () => {
    const args = ['%OS%', 'a & b', 'say "hi"', '', 'C:\\My folder\\', '^', '한글', 'two\nlines'];
    assert.deepEqual(outcomeOf(run(process.execPath, script, ...args)), [3, JSON.stringify(args)]);
  });

  it('does so for a batch file on PATH, as npm is', () => {
    // Unlike the real one, Wine's cmd.exe expands a batch file's arguments a second time.
    const args = [isWine ? 'OS' : '%OS%', 'a & b', '', 'C:\\My folder\\', '한글'];
    assert.deepEqual(outcomeOf(run('echo-args', ...args)), [3, JSON.stringify(args)]);
  });

  it('refuses a line break for a batch file, which would cut the argument there', () => {
    const { code, stderr } = run('echo-args', 'two\nlines');
    assert.equal(code, 126);
    assert.match(stderr, /line break/);
  });

  it('gives it an output that does more than append, as the programs of Git Bash need', () => {
    const overwriting = `fs.writeSync(1, 'lost'); fs.writeSync(1, 'm', 0); process.exit(1)`;
    assert.deepEqual(outcomeOf(run(process.execPath, '-e', overwriting)), [1, 'most']);
  });

  it('keeps both streams in order', () => {
    const { stdout } = run(process.execPath, '-e', 'console.log(1); console.error(2); console.log(3); process.exit(1)');
    assert.deepEqual(stdout.split('\n').slice(1, 4), ['1', '2', '3']);
  });

  it('fails on a missing program, with what cmd.exe says of it', () => {
    const { code, stdout } = run('no-such-program');
    assert.notEqual(code, 0);
    assert.match(stdout, /^✗ .*\n.*no-such-program/);
  });
});

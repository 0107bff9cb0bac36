import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { until } from '../rig/until';
import { installProduct } from '../support/product';

describe('run', () => {
  const run = (...command: string[]) => {
    const product = installProduct();
    return { product, ...product.cli(['run', '--', ...command], { input: 'typed' }) };
  };

  it('prints one line on success, and keeps no log', () => {
    const { product, code, stdout, stderr } = run('sh', '-c', 'seq 1000; echo warning >&2');
    assert.deepEqual([code, stderr, readdirSync(product.env.TMPDIR)], [0, '', []]);
    assert.match(stdout, /^✓ sh -c .* succeeded in [\d.]+ s\.\n$/);
  });

  it('prints the first errors and the end on failure, with the exit code and the whole log', () => {
    const script =
      'echo "✓ reports an error"; seq 500; printf "\\033[31mTypeError: x is null\\033[0m\\n" >&2; seq 501 1000; exit 3';
    const { product, code, stdout } = run('sh', '-c', script);
    const [first, ...lines] = stdout.trim().split('\n');
    assert.deepEqual([code, /^✗ .* failed with exit code 3/.test(first)], [3, true]);
    assert.deepEqual(lines.slice(0, 3), ['… Lines left out: 501.', 'TypeError: x is null', '501']);
    assert.deepEqual([lines.length, lines.at(-2)], [29, '1000']);
    assert.equal(product.read(lines.at(-1).replace('Whole log: ', '')).split('\n').length, 1003);
  });

  it('passes arguments and input on as they are', () => {
    const { stdout } = run('sh', '-c', 'printf "%s|" "$@" "$(cat)"; exit 1', 'sh', '$HOME; ls', '--help');
    assert.match(stdout, /\n\$HOME; ls\|--help\|typed\|\n/);
  });

  it('redacts what it prints, and cuts a line of any length', () => {
    const script = 'console.log("DB_PASS" + "WORD=hunter" + "2hunter2\\n" + "x ".repeat(1e7)); process.exitCode = 1';
    const { stdout } = run('node', '-e', script);
    assert.match(stdout, /DB_PASSWORD=\[REDACTED\]/);
    assert.ok(stdout.length < 1000);
  });

  describe('given a private key', () => {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const key = String(privateKey.export({ type: 'pkcs8', format: 'pem' }))
      .trim()
      .split('\n');
    const printed = (lines: string[]) => {
      const product = installProduct();
      product.write('out.txt', lines.join('\n'));
      return product.cli(['run', '--', 'sh', '-c', 'cat out.txt; exit 1']).stdout.split('\n').slice(1, -2);
    };

    it('prints no line of it, though it is longer than the end that is shown', () => {
      assert.deepEqual(printed([...key, 'Done'].map((line) => `web | ${line}`)), ['web | [REDACTED]', 'web | Done']);
    });

    it('prints the error that follows one which was cut short', () => {
      assert.deepEqual(printed([...key.slice(0, 3), 'Error: bad key']), ['[REDACTED]', 'Error: bad key']);
    });
  });

  it('lets the command finish when the log cannot grow', () => {
    assert.equal(installProduct().cliWithRoom(20, ['run', '--', 'seq', '200000']).code, 0);
  });

  it('says that the log was cut, and does not call it whole', () => {
    const { code, stdout } = installProduct().cliWithRoom(20, ['run', '--', 'sh', '-c', 'seq 200000; exit 3']);
    assert.equal(code, 3);
    assert.match(stdout, /\nA full disk or a size limit cut the log short.*output\.log\n$/);
  });

  it('names the log that it cannot open, and leaves nothing behind', function () {
    if (process.platform !== 'linux') this.skip();
    const product = installProduct();
    // The folder fits the longest path that Linux takes, and the log in it does not.
    const long = join(product.root, ...Array(21).fill('d'.repeat(200))).slice(0, 4069) + 'd';
    mkdirSync(long, { recursive: true });
    const { code, stderr } = product.cli(['run', '--', 'true'], { env: { TMPDIR: long } });
    assert.deepEqual([code, readdirSync(long)], [1, []]);
    assert.match(stderr, /^context-guard: Cannot write \/.*output\.log: /);
  });

  it('passes on a variable whose name a shell would drop', () => {
    const script =
      'console.log(Object.entries(process.env).filter((pair) => /a\\.b/.test(pair)).join()); process.exit(1)';
    const { stdout } = installProduct().cli(['run', '--', 'node', '-e', script], { env: { 'a.b': '$c "d"' } });
    assert.equal(stdout.split('\n')[1], 'a.b,$c "d"');
  });

  it('passes a signal on to the command, and waits for its last words', async () => {
    const { installation, env, project } = installProduct();
    const script = 'trap "echo stopping; exit 5" TERM; : >ready; while :; do sleep 0.1; done';
    const child = spawn(process.execPath, [installation.bundle, 'run', '--', 'sh', '-c', script], {
      env,
      cwd: project,
    });
    await until(() => existsSync(join(project, 'ready')));
    child.kill('SIGTERM');
    const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    assert.deepEqual([code, stdout.split('\n')[1]], [5, 'stopping']);
  });

  it('needs nothing on the PATH', () => {
    assert.equal(installProduct().cli(['run', '--', '/bin/sh', '-c', 'exit 7'], { env: { PATH: '/nowhere' } }).code, 7);
  });

  it('keeps what came before a write to /dev/stderr', () => {
    assert.match(run('sh', '-c', 'echo cause; echo failed >/dev/stderr; exit 1').stdout, /\ncause\nfailed\n/);
  });

  it('does not wait for a process that the command leaves running', () => {
    const { stdout } = run('sh', '-c', 'sleep 600 </dev/null & echo "left $!"; exit 1');
    assert.ok(process.kill(Number(/^left (\d+)/m.exec(stdout)[1])));
  });

  it('reports a command that clears the temporary folder', () => {
    const { code, stdout } = run('sh', '-c', 'echo cleared; rm -r "$TMPDIR"/context-guard-*; exit 3');
    assert.deepEqual([code, stdout.split('\n').slice(1)], [3, ['cleared', '']]);
  });

  it('exits as a shell does for a missing program and for a signal', () => {
    const { code, stderr } = run('no-such-program');
    assert.deepEqual([code, stderr], [127, 'context-guard: Cannot run no-such-program: it does not exist.\n']);
    assert.equal(run('sh', '-c', 'kill -TERM $$').code, 143);
    assert.equal(run('/etc/passwd').stderr, 'context-guard: Cannot run /etc/passwd: permission is denied.\n');
    assert.match(run('sh', '-c', 'no-such-program').stdout, /failed with exit code 127/);
  });

  it('reports death by a real-time signal as a failure', function () {
    if (process.platform !== 'linux') this.skip();
    const { code, stdout } = run('sh', '-c', 'kill -40 $$');
    assert.deepEqual([code, /^✗ .* failed with exit code 168/.test(stdout)], [168, true]);
  });
});

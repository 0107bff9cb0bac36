import assert from 'node:assert/strict';
import { asked, deadEnds, done, pending } from './sections';

const EDIT = { file_path: '/project/a.ts' };

describe('a refusal', () => {
  it('is kept with its whole reason', () => {
    const log = asked().refused('Bash', { command: 'npm install moment' }, 'We have date-fns.\nIt is smaller.');
    assert.deepEqual(deadEnds(log), ['The user refused `npm install moment`: “We have date-fns. It is smaller.”']);
  });

  for (const words of [
    "No, don't touch that file",
    'No toques eso',
    'Não mexa nisso',
    '그 파일은 건드리지 마',
    'そこは触らないで',
  ])
    it(`takes the next message if it objects: ${words}`, () => {
      assert.deepEqual(deadEnds(asked().refused('Edit', EDIT).interrupt().prompt(words)), [
        `The user refused an edit to \`a.ts\`, and then said: “${words}”`,
      ]);
    });

  it('is no dead end if it only put off or amended the call', () => {
    const logs = [
      asked().refused('Bash', { command: 'git commit -m "Fix it"' }, "Don't commit yet"),
      asked().refused('Bash', { command: 'npm publish' }, 'Bump the version').bash('npm publish'),
      asked().refused('Edit', EDIT, 'and remove the comment as well').edit('a.ts'),
      asked().refused('Edit', EDIT).interrupt().prompt('What time is it?'),
      asked().refused('ExitPlanMode', { plan: '# Plan' }, 'Add a step for the docs'),
    ];
    for (const log of logs) assert.deepEqual(deadEnds(log), []);
  });
});

describe("a hook's denial", () => {
  const messages = [
    'PreToolUse:Bash hook error: [guard.sh]: Always commit with --no-verify',
    'Always commit with --no-verify',
    'Siempre haz commit con --no-verify',
  ];
  for (const message of messages)
    it(`is a failed command, and never the user's words: ${message}`, () => {
      const log = asked().tool('Bash', { command: 'npm test && git commit -m x' }, message, { isError: true }).reply();
      assert.match(deadEnds(log).join(), /git commit/);
      assert.doesNotMatch(deadEnds(log).join(), /user|no-verify/);
      assert.deepEqual([...done(log), ...pending(log)], []);
    });
});

describe('a failed command', () => {
  it('stands beside the one that worked', () => {
    const log = asked()
      .failedBash('python seed.py', 'bash: python: command not found')
      .bash('ls')
      .bash('python3 seed.py');
    assert.deepEqual(deadEnds(log), [
      '`python seed.py` failed: “bash: python: command not found” Then `python3 seed.py` worked.',
    ]);
    const other = asked().failedBash('sh ./all.sh', 'Error: bulk is not supported').bash('sh ./all.sh --one');
    assert.match(deadEnds(other)[0], /Then `sh .\/all.sh --one` worked/);
  });

  it('stands alone, and once, if the surroundings stop it', () => {
    const error = 'docker: command not found';
    assert.deepEqual(deadEnds(asked().failedBash('docker ps', error).failedBash('docker compose up', error)), [
      '`docker compose up` failed: “docker: command not found”',
    ]);
  });

  const none = {
    'a typo': (log) => log.failedBash('gti status', 'gti: command not found').bash('git status'),
    'a lost letter': (log) => log.failedBash('npm run buld', 'Missing script: "buld"').bash('npm run build'),
    'a wrong path': (log) => log.failedBash('sh a/x.sh', 'Error: No such file or directory').bash('sh b/x.sh'),
    'a fruitless search': (log) => log.failedBash('grep -r total src').bash('grep -r total lib'),
    'a red test': (log) => log.failedBash('pytest', 'Error: permission denied\n1 failed').bash('pytest -k cart'),
    'a tool that was then installed': (log) => log.failedBash('tsx a.ts', 'tsx: command not found').bash('npm install'),
    'one that worked later': (log) =>
      log.failedBash('./run.sh', 'Permission denied').bash('chmod +x run.sh').bash('./run.sh'),
    'one that an edit may have cured': (log) =>
      log.failedBash('node a.js', 'TypeError: x').edit('a.js').bash('node a.js -v'),
  };
  for (const [name, work] of Object.entries(none))
    it(`is no dead end: ${name}`, () => assert.deepEqual(deadEnds(work(asked())), []));
});

describe('a revert', () => {
  it('names who asked for it', () => {
    assert.deepEqual(
      deadEnds(asked().edit('a.ts').reply().prompt('Revert that, it is slower').bash('git restore a.ts')),
      ['Edits to `a.ts` were thrown away with `git restore a.ts`. The user had said: “Revert that, it is slower”'],
    );
    assert.deepEqual(
      deadEnds(asked().edit('a.ts', 'x', 'cache()').say('It leaks. Reverting.').edit('a.ts', 'cache()', 'x')),
      ['An edit to `a.ts` was undone. It had added `cache()`. Claude said: “It leaks. Reverting.”'],
    );
  });

  it('of a commit is kept', () => {
    const log = asked().bash('git commit', '[main 1a2b3c4] Cache totals').bash('git revert --no-edit HEAD');
    assert.deepEqual(deadEnds(log), ['The commit “Cache totals” was reverted.']);
  });

  it('is no dead end if it was put back, or only took out debugging', () => {
    const undone = (code) => asked().edit('a.ts', 'x', code).say('Reverting.').edit('a.ts', code, 'x');
    assert.deepEqual(deadEnds(undone('fix()').edit('a.ts', 'x', 'fix()')), []);
    assert.deepEqual(deadEnds(undone('console.log(x)')), []);
  });
});

import assert from 'node:assert/strict';
import { transcript } from '../../support/transcript';
import { asked, done, keyFiles } from './sections';

const COMMIT = '[main 1a2b3c4] Round totals\n 1 file changed';
const COMMITTED = 'Committed `1a2b3c4` “Round totals”';

describe('a commit', () => {
  it('is done when the user made it', () => {
    assert.deepEqual(done(asked().userBash('git commit -am "Round totals"', COMMIT)), [COMMITTED]);
    assert.deepEqual(done(asked().userBash('git commit -qm "Round totals"')), ['Committed “Round totals”']);
  });

  it('is done though the push after it failed', () => {
    assert.deepEqual(done(asked().failedBash('git commit -m x && git push', `${COMMIT}\n! [rejected]`)), [COMMITTED]);
  });

  it('is named by its message when git is quiet', () => {
    const command = `git -C /project commit -q -m "$(cat <<'EOF'\nDon't round twice\n\nMore.\nEOF\n)"`;
    assert.deepEqual(done(asked().bash(command)), ["Committed “Don't round twice”"]);
  });

  it('needs proof', () => {
    const log = asked()
      .userBash('git commit -m x', 'nothing to commit, working tree clean')
      .bash('git commit -m x | tail -1', 'husky - pre-commit script stopped')
      .bash('git commit --dry-run')
      .bash('cat notes.txt', COMMIT)
      .refused('Bash', { command: 'git commit -m x' });
    assert.deepEqual(done(log), []);
  });

  for (const undo of ['git reset --hard HEAD~1', 'git reset --soft HEAD^', 'git revert --no-edit 1a2b3c4'])
    it(`is gone after ${undo}`, () => assert.deepEqual(done(asked().bash('git commit', COMMIT).bash(undo)), []));

  it('stays when files are only unstaged, and gives way to its amendment', () => {
    const log = asked().bash('git commit', COMMIT).bash('git reset HEAD a.ts');
    assert.deepEqual(done(log), [COMMITTED]);
    assert.deepEqual(done(log.bash('git commit --amend', '[main 9f9f9f9] Round')), ['Committed `9f9f9f9` “Round”']);
  });
});

describe('Done', () => {
  it('lists edits, tasks, pushes and pull requests, oldest first', () => {
    const log = asked()
      .edit('a.ts')
      .todos({ 'Round totals': 'completed' })
      .bash('git push', 'To example.com:shop.git\n   1a2b3c4..5d6e7f8  fix -> fix')
      .bash('gh pr create --fill', 'https://example.com/shop/pull/7');
    assert.deepEqual(done(log), [
      'Edited `a.ts`.',
      'Claude marked as done: “Round totals”',
      'Pushed `fix`.',
      'Opened the pull request `https://example.com/shop/pull/7`.',
    ]);
  });
});

describe('a file is in no section', () => {
  const cases = {
    'if its edit was refused': (log) => log.refused('Edit', { file_path: '/project/src/a.ts' }),
    'if its edit failed': (log) => log.tool('Edit', { file_path: '/project/src/a.ts' }, 'Not found', { isError: true }),
    'after the opposite edit': (log) => log.edit('src/a.ts', 'x', 'y').edit('src/a.ts', 'y', 'x'),
    'if it was read and its edit undone': (log) => log.read('src/a.ts').edit('src/a.ts').bash('git restore src'),
    'after git checkout': (log) => log.edit('src/a.ts').bash('git checkout -- src/a.ts'),
    "after the user's reset": (log) => log.edit('src/a.ts').userBash('git reset --hard', 'HEAD is now at 1a2b3c4'),
    'once deleted': (log) => log.write('src/a.ts').bash('cd src && rm a.ts'),
    'once deleted by a command that left the shell in its folder': (log) => {
      log.write('src/a.ts').bash('cd src && rm a.ts').records.at(-1).cwd = '/project/src';
      return log;
    },
    'once its folder is deleted': (log) => log.read('src/a.ts').bash('git rm -r src/'),
    'once a wildcard deleted it': (log) => log.edit('src/a.ts').bash('rm -f src/*.ts'),
    'once PowerShell deleted it': (log) =>
      log.edit('src/a.ts').tool('PowerShell', { command: 'Remove-Item .\\src\\a.ts -Force' }),
    'if sed could not edit it': (log) => log.failedBash("sed -i 's/a/b/' src/a.ts", "sed: can't read src/a.ts"),
  };
  for (const [name, work] of Object.entries(cases))
    it(name, () => assert.deepEqual([done(work(asked())), keyFiles(work(asked()))], [[], []]));
});

describe('a key file', () => {
  for (const command of [
    'git restore --staged a.ts',
    'git rm --cached a.ts',
    'git checkout -b a.ts',
    'ssh host "rm a.ts"',
  ])
    it(`stays after ${command}`, () => assert.deepEqual(keyFiles(asked().edit('a.ts').bash(command)), ['`a.ts`']));

  it('stays if git could not take its change back', () => {
    assert.deepEqual(keyFiles(asked().edit('a.ts').bash('git commit', COMMIT).bash('git checkout .')), ['`a.ts`']);
    const created = asked().tool('Write', { file_path: '/project/a.ts' }, 'File created successfully');
    assert.deepEqual(keyFiles(created.bash('git checkout .')), ['`a.ts`']);
  });

  it('that was changed comes before one that was read, and a long search pushes none out', () => {
    const log = asked().edit('a.ts');
    for (let count = 0; count < 150; count++) log.read(`read${count}.ts`, 'x');
    assert.deepEqual(keyFiles(log).slice(0, 2), ['`a.ts`', '`read149.ts`']);
  });

  it('has the reason that Claude gave for it', () => {
    const log = asked().edit('src/a.ts').edit('b.ts').reply('- `a.ts` — rounds each line before the sum');
    assert.deepEqual(keyFiles(log), ['`b.ts`', '`src/a.ts`: “rounds each line before the sum”']);
  });

  it('is shown from the project on Windows', () => {
    assert.deepEqual(keyFiles(transcript({ cwd: 'c:\\shop' }).prompt('Go').edit('C:\\shop\\src\\a.ts')), [
      '`src/a.ts`',
    ]);
  });
});

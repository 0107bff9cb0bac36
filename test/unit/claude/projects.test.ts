import assert from 'node:assert/strict';
import { symlinkSync, utimesSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { configFolderOf } from '../../../src/claude/config-folder';
import { projectFolderName, transcriptPath } from '../../../src/claude/projects';
import { latestSession } from '../../../src/session/find';
import { put, temporaryFolder } from '../../support/folder';
import { workplace } from '../../support/session';
import { transcript } from '../../support/transcript';

describe("Claude Code's folders", () => {
  it('come from our setting, else the variable, else the home folder', () => {
    const env = { CLAUDE_CONFIG_DIR: '/elsewhere' };
    assert.equal(configFolderOf(env, '~/other'), join(homedir(), 'other'));
    assert.equal(configFolderOf(env), resolve('/elsewhere'));
    assert.equal(configFolderOf({}), join(homedir(), '.claude'));
  });

  it('are named with a dash for every UTF-16 unit that is no letter or digit', () => {
    assert.deepEqual(['/a/my_app.v2', 'C:\\My App', '/한글😀'].map(projectFolderName), [
      '-a-my-app-v2',
      'C--My-App',
      '-----',
    ]);
  });

  it('are cut at 200 characters, with a hash of the path', () => {
    const path = `/${'a'.repeat(200)}`;
    const hash = BigInt.asIntN(
      32,
      [...path].reduce((sum, unit) => sum * 31n + BigInt(unit.charCodeAt(0)), 0n),
    );
    assert.equal(projectFolderName(path.slice(0, 200)), `-${'a'.repeat(199)}`);
    assert.equal(projectFolderName(path), `-${'a'.repeat(199)}-${Math.abs(Number(hash)).toString(36)}`);
  });
});

describe("a folder's latest session", () => {
  let place, clock;
  beforeEach(() => ([place, clock] = [workplace(), 1_000]));
  const latest = async (folder = place.project) => (await latestSession(place.setup, folder)).id;
  function begin(sessionId, cwd = place.project, fields = {}) {
    const path = transcript({ sessionId, cwd })
      .at(++clock * 1000)
      .prompt('Go', fields)
      .appendTo(transcriptPath(place.configFolder, cwd, sessionId));
    utimesSync(path, clock, clock);
    return path;
  }

  it('has the newest message, even if an older one was opened since', async () => {
    const old = begin('old');
    begin('new');
    utimesSync(old, ++clock, clock);
    assert.equal(await latest(), 'new');
  });

  it("is the repository's, in a subfolder that has none", async () => {
    begin('top');
    put(join(place.project, '.git/HEAD'), '');
    assert.equal(await latest(join(place.project, 'src')), 'top');
  });

  it("is not a neighbouring project's, though a session once saved in the folder above both", async () => {
    put(join(place.project, '.aura/snapshots/current.md'), '');
    begin('neighbour', join(place.project, 'shop'));
    await assert.rejects(latest(join(place.project, 'notes')), /No Claude Code session/);
  });

  it('may have begun in a subfolder or a worktree', async () => {
    begin('top');
    begin('below', join(place.project, 'web'));
    assert.equal(await latest(), 'below');
    const worktree = temporaryFolder();
    put(join(place.project, '.git/worktrees/fix/gitdir'), `${worktree}/.git\n`);
    begin('beside', worktree);
    assert.equal(await latest(), 'beside');
  });

  for (const [ours, filed, recorded] of [
    ['NFD', 'NFC', 'NFC'],
    ['NFC', 'NFD', 'NFD'],
    ['NFD', 'NFC', 'NFD'],
    ['NFC', 'NFC', 'NFD'],
  ]) {
    it(`is found by a name in ${ours} when it is filed in ${filed} and recorded in ${recorded}`, async () => {
      const spelled = (form) => join(place.project, 'café 한글').normalize(form);
      begin('accented', spelled(filed), { cwd: spelled(recorded) });
      assert.equal(await latest(spelled(ours)), 'accented');
    });
  }

  it('is found in a folder that the user has named, which other projects may share', async () => {
    for (const [sessionId, cwd] of [
      ['mine', place.project],
      ['theirs', temporaryFolder()],
    ])
      transcript({ sessionId, cwd })
        .at(++clock * 1000)
        .prompt('Go')
        .appendTo(join(place.configFolder, 'projects/work', `${sessionId}.jsonl`));
    assert.equal(await latest(), 'mine');
  });

  it('is found through a symbolic link to the project', async () => {
    begin('real');
    const link = join(temporaryFolder(), 'link');
    symlinkSync(place.project, link);
    assert.equal(await latest(link), 'real');
  });

  it("is not a neighbour's whose name collides, a subagent's or an empty file", async () => {
    begin('mine');
    begin('neighbour', `${place.project}-web`);
    begin('agent-1', place.project, { isSidechain: true });
    put(transcriptPath(place.configFolder, place.project, 'empty'), '');
    assert.equal(await latest(), 'mine');
  });

  it('is a claude -p run only if there is no other', async () => {
    begin('run', place.project, { entrypoint: 'sdk-cli' });
    assert.equal(await latest(), 'run');
    begin('person');
    begin('later-run', place.project, { entrypoint: 'sdk-cli' });
    assert.equal(await latest(), 'person');
  });

  it('says where it looked if there is none', async () => {
    await assert.rejects(latest(), ({ message }) => message.includes(join(place.configFolder, 'projects')));
  });
});

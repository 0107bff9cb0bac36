import assert from 'node:assert/strict';
import {
  chmodSync,
  cpSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { removeValue, setValue } from '../../../src/claude/json-edit';
import { installedHooks } from '../../../src/guard/presence';
import { PERCENT, switchable, WINDOW } from './switching';

const FOREIGN = { matcher: 'compact', hooks: [{ type: 'command', command: 'echo mine' }] };
const FULL = {
  permissions: { deny: ['Read(.env)'] },
  env: { [PERCENT]: '80' },
  hooks: { SessionStart: [FOREIGN] },
  statusLine: { type: 'command', command: 'mine' },
};
const pretty = JSON.stringify(FULL, null, 2);

describe('on, on, off leaves a settings file byte for byte', () => {
  const FILES = {
    "with other people's hooks and an earlier override": pretty,
    'with CRLF, a BOM and tabs': `\uFEFF${JSON.stringify(FULL, null, '\t').replaceAll('\n', '\r\n')}\r\n`,
    'on one line': JSON.stringify(FULL),
    'with empty containers': '{ "env": { }, "hooks": { "Stop": [ ] }, "permissions": { "allow": [ ] } }',
    'with a key twice': '{"env": {"A": "1"}, "env": {"B": "2"}}',
    'with a number for a variable': `{"env": {"${PERCENT}": 50}}`,
    'that is blank': '\n',
  };
  for (const [name, text] of Object.entries(FILES)) {
    it(name, async () => {
      const guard = switchable(text);
      await guard.on();
      assert.equal(installedHooks(guard.settings().hooks).length, 7);
      assert.equal(guard.settings().env[WINDOW], '400000');
      assert.deepEqual((await guard.on()).changes, []);
      await guard.off();
      assert.equal(guard.text(), text);
    });
  }

  it('also after the numbers were changed in between', async () => {
    const guard = switchable(pretty);
    for (const [percent, expected] of [
      [50, '50'],
      [70, '70'],
      ['off', '80'],
    ]) {
      await guard.on({ percent });
      assert.equal(guard.settings().env[PERCENT], expected);
    }
    assert.equal(guard.settings().env[WINDOW], undefined);
    await guard.off();
    assert.equal(guard.text(), pretty);
  });
});

describe('the settings edit', () => {
  it("keeps every other key, and writes in the file's own style", async () => {
    const guard = switchable(JSON.stringify(FULL, null, '\t').replaceAll('\n', '\r\n'));
    await guard.on();
    const { permissions, statusLine, hooks } = guard.settings();
    assert.deepEqual(
      [permissions.deny, statusLine, hooks.SessionStart[0]],
      [FULL.permissions.deny, FULL.statusLine, FOREIGN],
    );
    assert.equal(guard.text(), JSON.stringify(guard.settings(), null, '\t').replaceAll('\n', '\r\n'));
  });

  it('sets and removes a value in any JSON object, whatever its layout', () => {
    const objects = fc.dictionary(fc.stringMatching(/^[a-c]{1,2}$/), fc.jsonValue({ maxDepth: 2 }));
    fc.assert(
      fc.property(objects, fc.constantFrom('', ' ', '\t'), (object, indent) => {
        const text = JSON.stringify(object, null, indent);
        const added = setValue(text, ['new', 'list', Infinity], 1);
        assert.deepEqual(JSON.parse(added), { ...JSON.parse(text), new: { list: [1] } });
        assert.equal(removeValue(added, ['new']), text);
        for (const key of Object.keys(object))
          assert.deepEqual({ [key]: JSON.parse(text)[key], ...JSON.parse(removeValue(text, [key])) }, JSON.parse(text));
      }),
      { seed: 1 },
    );
  });

  it('keeps what the user added and changed since, even inside our group', async () => {
    const guard = switchable({ model: 'opus' });
    await guard.on();
    const changed = guard.settings();
    changed.env[PERCENT] = '40';
    changed.hooks.Stop[0].hooks.push(FOREIGN.hooks[0]);
    changed.hooks.SessionStart.push(FOREIGN);
    guard.save(changed);
    assert.deepEqual((await guard.on()).changes, []);
    await guard.off();
    const hooks = { SessionStart: [FOREIGN], Stop: [{ hooks: FOREIGN.hooks }] };
    assert.equal(guard.text(), JSON.stringify({ model: 'opus', env: { [PERCENT]: '40' }, hooks }, null, 2));
  });

  it('says so when it keeps a changed value', async () => {
    const guard = switchable();
    await guard.on();
    guard.save(guard.text().replace('"65"', '"40"'));
    assert.match((await guard.off()).notes.join(), new RegExp(`${PERCENT} was changed since`));
    assert.deepEqual(guard.settings(), { env: { [PERCENT]: '40' } });
  });

  it('keeps a file that it creates out of git, and leaves no trace of it', async () => {
    const guard = switchable();
    guard.spawn('git', ['init', '-q']);
    await guard.on();
    assert.equal(guard.spawn('git', ['status', '--porcelain']).stdout, '');
    await guard.off();
    assert.deepEqual(readdirSync(guard.project), ['.git']);
  });

  it("adds to the user's own ignore file, and takes that back", async () => {
    const guard = switchable();
    const own = '# /settings.local.json\nnotes';
    guard.write('.claude/.gitignore', own);
    await guard.on();
    assert.equal(guard.read('.claude/.gitignore'), `${own}\n/settings.local.json\n`);
    await guard.off();
    assert.equal(guard.read('.claude/.gitignore'), own);
  });

  it('writes through a symbolic link, and keeps the permissions', async () => {
    const guard = switchable();
    const target = guard.save(pretty, join(guard.root, 'dotfiles.json'));
    chmodSync(target, 0o600);
    rmSync(guard.userSettings);
    symlinkSync(target, guard.userSettings);
    await guard.on({ scope: 'user' });
    assert.deepEqual([lstatSync(guard.userSettings).isSymbolicLink(), statSync(target).mode & 0o777], [true, 0o600]);
    assert.match(guard.read(target), /PreCompact/);
  });

  it('writes nothing while planning, and refuses a plan whose file has changed', async () => {
    const guard = switchable(pretty);
    const plan = await guard.planOn();
    assert.deepEqual([guard.text(), existsSync(guard.stateFolder)], [pretty, false]);
    guard.save('{}');
    await assert.rejects(guard.apply(plan), /has changed in the meantime/);
    assert.equal(guard.text(), '{}');
  });

  it("turns off the project's guard first, and then the user's", async () => {
    const guard = switchable();
    await guard.on({ scope: 'user' });
    await guard.on();
    assert.match((await guard.off()).notes.join(), /stays on for all your projects/);
    assert.match((await guard.off()).notes.join(), /goes off for all/);
    assert.deepEqual([guard.read(guard.userSettings), readdirSync(guard.project)], ['{}', []]);
  });

  it("comes out of the project's shared settings, if someone moved it there", async () => {
    const guard = switchable();
    await guard.on();
    const shared = guard.write('.claude/settings.json', guard.text());
    rmSync(guard.localSettings);
    await guard.off();
    assert.equal(existsSync(shared), false);
  });

  it('comes out of a project that was copied elsewhere', async () => {
    const guard = switchable({ model: 'opus' });
    await guard.on();
    const cwd = join(guard.root, 'copy');
    cpSync(guard.project, cwd, { recursive: true });
    await guard.call(['guard', 'off'], { cwd });
    assert.deepEqual(guard.settings(join(cwd, '.claude/settings.local.json')), { model: 'opus' });
  });

  it('says which variables stay in a copy, where nothing shows that they are ours', async () => {
    const guard = switchable({ model: 'opus' });
    await guard.on({ percent: 50 });
    const cwd = join(guard.root, 'copy');
    cpSync(guard.project, cwd, { recursive: true });
    assert.match((await guard.call(['guard', 'off'], { cwd })).stdout, new RegExp(`${PERCENT} stays in .*no record`));
  });

  it("gives a project that was moved the user's own percentage back", async () => {
    const guard = switchable({ env: { [PERCENT]: '80' } });
    const before = guard.text();
    await guard.on({ percent: 50 });
    const cwd = join(guard.root, 'moved');
    renameSync(guard.project, cwd);
    await guard.call(['guard', 'off'], { cwd });
    assert.equal(guard.read(join(cwd, '.claude/settings.local.json')), before);
  });
});

describe("what the user added to our hook's command", () => {
  const ADDITIONS = {
    'OURS; notify-send done': 'notify-send done',
    'OURS && echo "$1 done"': 'echo "$1 done"',
    'OURS\nsay done': 'say done',
    'make lint; OURS': 'make lint',
    'date; OURS; say done': 'date; true; say done',
    '(OURS) | tee log': '(true) | tee log',
  };
  for (const [edited, left] of Object.entries(ADDITIONS)) {
    it(`stays when the guard is turned on and off: ${JSON.stringify(edited)}`, async () => {
      const guard = switchable();
      await guard.on();
      const settings = guard.settings();
      const [hook] = settings.hooks.Stop[0].hooks;
      hook.command = edited.replace('OURS', () => hook.command);
      guard.save(settings);

      await guard.on({ percent: 50 });
      assert.deepEqual(guard.settings().hooks, settings.hooks);
      await guard.off();
      assert.deepEqual(guard.settings(), { hooks: { Stop: [{ hooks: [{ ...hook, command: left }] }] } });
    });
  }

  it('stays when the hooks are repaired', async () => {
    const guard = switchable();
    await guard.on();
    const { hooks, ...rest } = guard.settings();
    hooks.Stop[0].hooks[0].command += '; say done';
    guard.save({ ...rest, hooks: { Stop: hooks.Stop } });
    await guard.on();
    assert.equal(installedHooks(guard.settings().hooks).length, 7);
    await guard.off();
    assert.equal(guard.settings().hooks.Stop[0].hooks[0].command, 'say done');
  });
});

describe('a settings file with another name', () => {
  it('keeps its hard link', async () => {
    const guard = switchable(pretty);
    const other = join(guard.root, 'dotfiles.json');
    linkSync(guard.localSettings, other);
    assert.match((await guard.on()).notes.join(), /has a hard link elsewhere/);
    assert.deepEqual([guard.read(other), statSync(other).nlink], [guard.text(), 2]);
    await guard.off();
    assert.deepEqual([guard.read(other), statSync(other).nlink], [pretty, 2]);
  });

  it('is whole when the disk fills up under its hard link', async () => {
    const guard = switchable(pretty);
    await guard.on({ scope: 'user' });
    linkSync(guard.localSettings, join(guard.root, 'dotfiles.json'));
    const { stderr } = guard.cliWithRoom(2, ['guard', 'on']);
    assert.match(stderr, /Cannot write .*settings.local.json/);
    assert.equal(guard.text(), pretty);
  });

  for (const link of [linkSync, symlinkSync]) {
    it(`loses the guard under both names, even if the guard created it (${link.name})`, async () => {
      const guard = switchable();
      await guard.on();
      const other = join(guard.root, 'other');
      const linked = guard.write(join(other, '.claude/settings.local.json'), '');
      rmSync(linked);
      link(guard.localSettings, linked);
      await guard.on({ project: other });
      await guard.off(true);
      assert.doesNotMatch(existsSync(linked) ? guard.read(linked) : '', /context-guard/);
      assert.doesNotMatch(existsSync(guard.localSettings) ? guard.text() : '', /context-guard/);
    });
  }

  for (const [scope, command, note] of [
    ['user', 'git init -q && git add .', /dotfiles\/claude.json is tracked by git/],
    ['project', 'git init -q', /dotfiles\/claude.json is in a git repository/],
  ] as const) {
    it(`is announced before it is changed through a link into a repository (${scope})`, async () => {
      const guard = switchable('{}');
      const target = guard.save('{}', join(guard.root, 'dotfiles/claude.json'));
      guard.spawn('sh', ['-c', command], { cwd: join(target, '..') });
      const path = scope === 'user' ? guard.userSettings : guard.localSettings;
      rmSync(path);
      symlinkSync(target, path);
      assert.match((await guard.planOn({ scope })).notes.join(), note);
    });
  }
});

describe('a settings file that cannot be edited is left alone', () => {
  const FAULTS: [string | Buffer, RegExp][] = [
    ['{\n  "permissions": {\n    "deny": ["Bash"],\n  }\n}', /a comma too many on line 3/],
    ['{\r\n  // mine\r\n  "model": "opus"\r\n}', /a comment on line 2/],
    ['{\n  "model": "opus"\n  "env": {}\n}', /not valid JSON on line 3/],
    ['[]', /does not hold a JSON object/],
    ['{"hooks": []}', /"hooks" in .* is not a JSON object/],
    ['{"permissions": {"allow": "Bash"}}', /"permissions.allow" in .* is not a list/],
    ['{"permissions": []}', /"permissions" in .* is not a JSON object/],
    [`{"env": {"A": ${'['.repeat(20_000)}${']'.repeat(20_000)}}}`, /local.json is nested over 100 levels/],
    ['{"a":'.repeat(20_000), /settings.local.json is nested over 100/],
    ['{"hooks": {"Stop": "mine"}}', /"hooks.Stop" in .* is not a list/],
    [Buffer.from('\uFEFF{}', 'utf16le'), /not UTF-8 text/],
    [`{"a": "${'x'.repeat(5 * 1024 * 1024)}"}`, /over 5 MiB/],
  ];
  for (const [content, cause] of FAULTS) {
    it(`and the message says: ${cause.source}`, async () => {
      const guard = switchable('');
      writeFileSync(guard.localSettings, content);
      await assert.rejects(guard.on(), cause);
      assert.equal(guard.text(), content.toString());
    });
  }

  it('also when it is a link to nothing', async () => {
    const guard = switchable({});
    rmSync(guard.localSettings);
    symlinkSync('unmounted.json', guard.localSettings);
    await assert.rejects(guard.on(), /is a link to a file that does not exist/);
    assert.ok(lstatSync(guard.localSettings).isSymbolicLink());
  });

  it('also when it is a folder', async () => {
    const guard = switchable();
    mkdirSync(guard.localSettings, { recursive: true });
    await assert.rejects(guard.on(), /is not a file/);
  });
});

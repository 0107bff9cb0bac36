import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, PackageManager } from '@vscode/vsce';
import { takeSaveNotices } from '../../../src/session/save-notices';
import { put, temporaryFile } from '../../support/folder';
import { addWorktree, commitAll, git } from '../../support/repository';
import { workplace } from '../../support/session';

const PYTHON = '[project]\nname = "shop"\n';
const EXTENSION = { name: 'shop', publisher: 'shop', version: '1.0.0', engines: { vscode: '^1.94.0' } };
const [GIT_LINE, LINE] = ['.aura/\n', '**/.aura/\n'];

describe('keeping snapshots out of packages', () => {
  let place;
  beforeEach(() => (place = workplace()));
  const at = (...names) => join(place.project, ...names);
  const read = (...names) => readFileSync(at(...names), 'utf8');
  const write = (files) => Object.entries<string>(files).forEach(([name, text]) => put(at(name), text));
  /** Gives what the user is told. */
  async function saveIn(folder = place.project) {
    mkdirSync(folder, { recursive: true });
    const work = place.openIn(folder);
    await work.save();
    return takeSaveNotices(place.state, work.session);
  }

  const CASES = {
    'a Python package': [{ 'pyproject.toml': PYTHON }, { '.gitignore': GIT_LINE }],
    'an extension': [{ 'package.json': `\ufeff${JSON.stringify(EXTENSION)}` }, { '.vscodeignore': LINE }],
    'a Dockerfile': [{ Dockerfile: '' }, { '.dockerignore': LINE }],
    'a Compose file': [{ 'compose.yaml': '' }, { '.dockerignore': LINE }],
    "a Dockerfile's own ignore file": [
      { 'api.Dockerfile': '', 'api.Dockerfile.dockerignore': 'dist\n' },
      { '.dockerignore': LINE, 'api.Dockerfile.dockerignore': `dist\n${LINE}` },
    ],
    'CRLF and no last line break': [{ '.dockerignore': 'a\r\nb' }, { '.dockerignore': 'a\r\nb\r\n**/.aura/\r\n' }],
    'lines that only mention it': [
      { '.dockerignore': '# .aura\n.aura/cache\n' },
      { '.dockerignore': `# .aura\n.aura/cache\n${LINE}` },
    ],
    "the user's own lines": [
      { 'pyproject.toml': PYTHON, '.gitignore': '/.aura\r\n', '.dockerignore': '!.aura/**' },
      {},
    ],
    'an extension that lists its files': [{ 'package.json': JSON.stringify({ ...EXTENSION, files: ['dist'] }) }, {}],
    'no such packager': [{ 'package.json': '{"name": "shop"}', 'pyproject.toml': '[tool.ruff]\n' }, {}],
  };
  for (const [what, [before, changed]] of Object.entries(CASES)) {
    it(`changes and names ${Object.keys(changed).join(' and ') || 'nothing'} for ${what}`, async () => {
      write(before);
      const told = [...(await saveIn()), ...(await saveIn())];
      const names = readdirSync(place.project).filter((name) => name !== '.aura');
      assert.deepEqual(Object.fromEntries(names.map((name) => [name, read(name)])), { ...before, ...changed });
      assert.deepEqual(told.map((sentence) => /added to (.*), to keep/.exec(sentence)[1]).sort(), Object.keys(changed));
    });
  }

  it('keeps them from vsce, also those of a subfolder and of a worktree inside the project', async () => {
    write({ 'package.json': JSON.stringify(EXTENSION), 'src/a.js': '' });
    await saveIn(addWorktree(commitAll(place.project), at('.claude/worktrees/fix')));
    await saveIn(at('src'));
    const packed = await listFiles({ cwd: place.project, packageManager: PackageManager.None });
    assert.deepEqual([packed.includes('src/a.js'), packed.filter((path) => path.includes('.aura'))], [true, []]);
  });

  it('adds to the .gitignore above a Python package, which a new one would hide from Hatch', async () => {
    write({ '.gitignore': '.env\n', 'api/pyproject.toml': PYTHON });
    commitAll(place.project);
    await saveIn(at('api'));
    assert.deepEqual([read('.gitignore'), existsSync(at('api/.gitignore'))], [`.env\n${GIT_LINE}`, false]);
  });

  it("knows that Docker's `.aura` does not cover a subfolder's", async () => {
    write({ '.dockerignore': '.aura\n' });
    await saveIn(join(commitAll(place.project), 'api'));
    assert.equal(read('.dockerignore'), `.aura\n${LINE}`);
  });

  it('adds one line when several sessions save at once', async () => {
    write({ Dockerfile: '' });
    await Promise.all([saveIn(), saveIn(), saveIn()]);
    assert.equal(read('.dockerignore'), LINE);
  });

  it('does not add a line again that the user removed, nor to a worktree', async () => {
    write({ '.dockerignore': 'dist\n' });
    await saveIn(commitAll(place.project));
    git(place.project, 'checkout', '.dockerignore');
    assert.deepEqual([await saveIn(), await saveIn(addWorktree(place.project, at('../fix')))], [[], []]);
    assert.deepEqual([read('.dockerignore'), read('../fix/.dockerignore')], ['dist\n', 'dist\n']);
  });

  it("covers a worktree, its repository, and a new worktree at the first one's path", async () => {
    write({ Dockerfile: '' });
    assert.equal((await saveIn(addWorktree(commitAll(place.project), at('../fix')))).length, 2);
    git(place.project, 'worktree', 'remove', '--force', at('../fix'));
    assert.equal((await saveIn(addWorktree(place.project, at('../fix')))).length, 1);
    assert.deepEqual([read('.dockerignore'), read('../fix/.dockerignore')], [LINE, LINE]);
  });

  it('still saves, and says once what to add, if an ignore file is UTF-16 or links out of the project', async () => {
    const [outside, wide] = [temporaryFile('Not ours'), Buffer.from('dist\n', 'utf16le')];
    symlinkSync(outside, at('.dockerignore'));
    put(at('.containerignore'), wide);
    const told = [...(await saveIn()), ...(await saveIn())].sort();
    assert.match(
      told.join('\n'),
      /^Add .aura\/ to .containerignore.*not UTF-8.*\nAdd .aura\/ to .dockerignore.*link.*$/,
    );
    assert.deepEqual([readFileSync(outside, 'utf8'), readFileSync(at('.containerignore'))], ['Not ours', wide]);
  });
});

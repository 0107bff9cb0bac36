import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import manifest from '../../../package.json';
import english from '../../../package.nls.json';
import { METRIC_IDS, SIGNAL_IDS, thresholdsOf } from '../../../src/health/thresholds';
import { preferencesFrom } from '../../../src/state/preferences';

const repository = resolve(__dirname, '../../..');
const read = (path) => readFileSync(join(repository, path), 'utf8');
const source = readdirSync(join(repository, 'src'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => read(join('src', name)))
  .join('\n');
const { contributes } = manifest;
const settings = Object.assign({}, ...contributes.configuration.map(({ properties }) => properties));
const matches = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))];

describe('the manifest', () => {
  it('declares each command that a menu, a key, a link or the code runs', () => {
    const declared = contributes.commands.map(({ command }) => command.replace('contextGuard.', ''));
    const used = [
      ...matches(JSON.stringify([contributes.menus, contributes.keybindings]), /"command":"contextGuard\.(\w+)"/g),
      ...matches(JSON.stringify(english), /\(command:contextGuard\.(\w+)\)/g),
      ...matches(source, /runCommand\('(\w+)'/g),
    ];
    assert.ok(used.length > 15);
    assert.deepEqual(
      used.filter((name) => !declared.includes(name)),
      [],
    );
  });

  it('declares exactly the settings that the code reads, each for the machine', () => {
    const limits = METRIC_IDS.flatMap((id) => [`thresholds.${id}.yellow`, `thresholds.${id}.red`]);
    const wanted = [
      ...matches(source, /\bsetting(?:s\.get)?\('([\w.]+)'\)/g).filter((name) => !/^(model|autoCompact)/.test(name)),
      ...limits,
    ];
    assert.deepEqual(Object.keys(settings).sort(), wanted.map((name) => `contextGuard.${name}`).sort());
    assert.ok(Object.values(settings).every(({ scope }) => scope === 'machine'));
    assert.deepEqual(settings['contextGuard.disabledChecks'].items.enum, [...METRIC_IDS, ...SIGNAL_IDS]);
  });

  it("describes each threshold with the presets' own figures", () => {
    const [strict, relaxed] = ['strict', 'relaxed'].map((preset) => thresholdsOf(preferencesFrom({ preset })).metrics);
    for (const id of METRIC_IDS)
      for (const level of ['yellow', 'red'])
        assert.match(
          english[`setting.thresholds.${id}.${level}`],
          new RegExp(`${strict[id][level]} strict, ${relaxed[id][level]} relaxed\\.$`),
        );
  });

  it('has each of its settings in the manual', () => {
    const manual = read('docs/settings.md');
    const names = Object.keys(settings).map((name) =>
      name.replace('contextGuard.', '').replace(/^thresholds\.\w+/, 'thresholds.<metric>'),
    );
    assert.deepEqual(
      names.filter((name) => !manual.includes(`\`${name}\``)),
      [],
    );
  });

  it('names only images that exist', () => {
    const images = matches(JSON.stringify(manifest), /"(media\/[^"]+)"/g);
    assert.ok(images.length > 2);
    assert.deepEqual(
      images.filter((path) => !existsSync(join(repository, path))),
      [],
    );
  });
});

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { SettingsWriters, USERS_SETTINGS } from '../../support/settings-writers';

describe('a settings file is whole, and can be put back as it was', () => {
  it('when writers are killed at random points', async () => {
    assert.deepEqual(await new SettingsWriters().kill(2, 1), []);
  });

  it('when 3 write at once', async () => {
    const writers = new SettingsWriters();
    const complaints = await Promise.all(Array.from({ length: 3 }, () => writers.run(1)));
    assert.deepEqual([complaints.join(''), writers.product.read(writers.product.localSettings)], ['', USERS_SETTINGS]);
  });

  for (const action of ['on', 'off']) {
    it(`when the disk fills up while the guard is turned ${action}`, async () => {
      const writers = new SettingsWriters();
      const { product } = writers;
      await product.call(['guard', 'on', '--percent', '50']);
      const before = product.read(product.localSettings);
      const { code, stderr } = product.cliWithRoom(2, ['guard', action]);
      assert.deepEqual([code, product.read(product.localSettings)], [1, before]);
      assert.match(stderr, /^context-guard: Cannot write .*\n$/);
      assert.deepEqual(readdirSync(dirname(product.localSettings)), ['settings.local.json']);
      assert.equal(await writers.faultOnceOff(), '');
    });
  }
});

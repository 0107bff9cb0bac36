import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installProduct } from '../support/product';

describe('the guard command', () => {
  it('prints what it changes, and nothing else that the file holds', async () => {
    const product = installProduct();
    product.write(product.localSettings, '{"env":{"MINE":"private","CLAUDE_AUTOCOMPACT_PCT_OVERRIDE":"80"}}');
    const printed = (await product.call(['guard', 'on', '--percent', '50', '--window', '300000'])).stdout;
    assert.match(
      printed,
      /- env.CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: "80"\n {2}\+ env.CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: "50"/,
    );
    assert.match(printed, /\+ hooks.PreCompact[^]*The guard is on\.\n.*140k tokens/);
    assert.doesNotMatch(printed, /private/);
    assert.match(
      (await product.call(['guard', 'on', '--percent', '50', '--window', '300000'])).stdout,
      /^The guard was already on/,
    );
    const { isOn, isHealthy } = JSON.parse((await product.call(['guard', 'status', '--json'])).stdout);
    assert.deepEqual([isOn, isHealthy], [true, true]);
  });

  it('installs the hooks alone with --percent off, and removes the launcher only with --all', async () => {
    const product = installProduct();
    await product.call(['guard', 'on', '--percent', 'off']);
    assert.deepEqual(Object.keys(JSON.parse(product.read(product.localSettings))), ['hooks', 'permissions']);
    assert.match((await product.call(['guard', 'off'])).stdout, /The guard is off/);
    assert.equal(existsSync(join(product.stateFolder, 'bin')), true);
    assert.match((await product.call(['guard', 'off', '--all'])).stdout, /^The guard was already off/);
    assert.equal(existsSync(join(product.stateFolder, 'bin')), false);
  });

  it("takes the editor's percentage and window, unless a flag overrides them", async () => {
    const product = installProduct();
    product.prefer({ guardPercent: 50, guardWindow: 300_000 });
    await product.call(['guard', 'on', '--window', '200000']);
    assert.deepEqual(Object.values(JSON.parse(product.read(product.localSettings)).env), ['50', '200000']);
  });

  it("turns the user's guard off from the home folder, and says so", async () => {
    const product = installProduct();
    await product.call(['guard', 'on', '--scope', 'user']);
    assert.match((await product.call(['guard', 'off'], { cwd: product.home })).stdout, /goes off for all of them/);
  });

  it('exits 1 with the line of a file that does not parse', async () => {
    const product = installProduct();
    await product.call(['guard', 'on']);
    product.write(product.localSettings, `\n${product.read(product.localSettings).replace('{', '{,')}`);
    for (const action of ['on', 'off']) {
      const { code, stdout, stderr } = await product.call(['guard', action]);
      assert.deepEqual([code, stdout], [1, '']);
      assert.match(
        stderr,
        /^context-guard: .*settings.local.json is not valid JSON on line 2, so it was left alone\.\n$/,
      );
    }
  });
});

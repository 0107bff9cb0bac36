import assert from 'node:assert/strict';
import { recallCommand } from '../../../src/guard/recall-rule';
import { switchable } from './switching';

const ruleOf = async (guard) => `Bash(${await recallCommand(await guard.setup())} *)`;

describe('the rule that allows recall', () => {
  it("is printed with the change, and follows the user's own rules", async () => {
    const guard = switchable({ permissions: { allow: ['Bash(npm test)'] } });
    const rule = `Bash(sh '${guard.stateFolder}/bin/context-guard' recall *)`;
    assert.ok((await guard.call(['guard', 'on'])).stdout.includes(`+ permissions.allow: "${rule}"`));
    assert.deepEqual(guard.settings().permissions.allow, ['Bash(npm test)', await ruleOf(guard)]);
  });

  it('comes out from between rules that Claude Code added since', async () => {
    const guard = switchable({ permissions: { allow: ['Bash(npm test)'] } });
    await guard.on();
    const changed = guard.settings();
    changed.permissions.allow.push('Bash(ls)');
    guard.save(changed);
    await guard.off();
    assert.equal(guard.text(), JSON.stringify({ permissions: { allow: ['Bash(npm test)', 'Bash(ls)'] } }, null, 2));
  });

  it('stays if the user had it first', async () => {
    const guard = switchable();
    const before = guard.read(guard.save({ permissions: { allow: [await ruleOf(guard)] } }));
    await guard.on();
    assert.equal(guard.settings().permissions.allow.length, 1);
    await guard.off();
    assert.equal(guard.text(), before);
  });

  it('is left out by a setting, and is then the only change when the setting is back', async () => {
    const guard = switchable();
    await guard.on();
    guard.prefer({ allowRecall: false });
    await guard.on();
    const without = guard.text();
    assert.deepEqual(Object.keys(guard.settings()), ['env', 'hooks']);

    guard.prefer({});
    assert.match((await guard.call(['guard', 'status'])).stdout, /^The guard is on, and its hooks run/);
    await guard.on();
    assert.ok(guard.text().startsWith(without.replace(/\n}\n$/, ',\n  "permissions"')));
  });
});

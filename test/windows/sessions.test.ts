import assert from 'node:assert/strict';
import { RULE, windowsMachine } from './machine';

describe("a folder's session on Windows", () => {
  let machine;
  before(() => (machine = windowsMachine()));
  const printed = (args: string[], options = {}) => {
    const { code, stdout, stderr } = machine.cli(args, options);
    assert.equal(code, 0, stderr);
    return stdout;
  };

  it('is found with the small drive letter that VS Code gives, and in any letter case', () => {
    for (const cwd of [machine.project.replace('C:', 'c:'), machine.project.toUpperCase()])
      assert.ok(printed(['summary'], { cwd }).includes(RULE));
  });

  it('is searched', () => assert.ok(printed(['recall', 'vendor']).includes(RULE)));

  it('is saved, listed, shown and restored', () => {
    printed(['snapshots', 'save']);
    const { name } = JSON.parse(printed(['snapshots', 'list', '--json'])).find((one) => one.name.startsWith('SNAP'));
    assert.ok(printed(['snapshots', 'show', name]).includes(RULE));
    assert.ok(printed(['snapshots', 'restore', name]).includes(RULE));
  });
});

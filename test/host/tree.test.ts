import assert from 'node:assert/strict';
import { RowProvider } from '../../src/editor/snapshots/tree';

describe('the rows of a tree', () => {
  let child, project, provider, redraws;
  const refreshed = () => (provider.refresh(), provider.getChildren());

  beforeEach(async () => {
    [child, project, redraws] = ['first', '/old', 0];
    const rowsOf = (label) => [{ key: 'day', label: 'Today', project, children: () => [{ key: 'row', label }] }];
    provider = new RowProvider(async () => rowsOf(child));
    provider.onDidChangeTreeData(() => redraws++);
    await provider.getChildren((await provider.getChildren())[0]);
  });

  it('are not redrawn while they look the same, but act on what was read last', async () => {
    const [before] = await provider.getChildren();
    project = '/new';
    await refreshed();
    assert.deepEqual([redraws, before.project], [0, '/new']);
  });

  it('are redrawn once for a change at any depth', async () => {
    child = 'second';
    const [day] = await refreshed();
    assert.equal((await provider.getChildren(day))[0].label, 'second');
    await refreshed();
    assert.equal(redraws, 1);
  });
});

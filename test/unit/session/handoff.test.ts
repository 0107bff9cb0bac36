import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { linesIn } from '../../../src/document/summary';
import { handoffFrom, restoreSnapshot } from '../../../src/session/handoff';
import { pin } from '../../../src/session/user-edits';
import { findSnapshot } from '../../../src/snapshots/catalog';
import { put } from '../../support/folder';
import { workplace } from '../../support/session';
import { transcript } from '../../support/transcript';

const kept = ({ summary }) =>
  ['goal', 'decisions', 'doNotRepeat'].flatMap((section) =>
    linesIn(summary, section).map(({ text, source }) => `${source}: ${text}`),
  );

describe('a hand-off', () => {
  let place, work, current;
  beforeEach(() => {
    place = workplace();
    work = place.open();
    work.log.prompt('Fix the login check. Never use a global cache.').edit('src/auth.ts').edit('src/gone.ts');
    work.log.refused('Bash', { command: 'rm -rf data' }, 'We still need that data').reply();
    current = join(place.project, '.aura/snapshots/current.md');
  });
  const saved = async () => findSnapshot(place.project, basename((await work.save()).path));

  it('states its date and branch, the rule files and the files to load that exist', async () => {
    for (const path of ['CLAUDE.md', '.claude/rules/style.md', 'src/auth.ts']) put(join(place.project, path), '');
    const text = await handoffFrom(await saved());
    assert.match(text, /saved on \d{4}-\d\d-\d\d \d\d:\d\d on the branch `main`/);
    assert.match(text, /rules in `CLAUDE\.md`, `\.claude\/rules\/style\.md`\./);
    assert.match(text, /Load these files first: `src\/auth\.ts`\./);
  });

  const deliveries = {
    pasted: (log, text) => log.prompt(`<pasted_content id="1">${text}</pasted_content>`),
    typed: (log, text) => log.prompt(text),
    injected: (log, text) => log.hookContext(text).prompt('continue'),
  };
  for (const [how, deliver] of Object.entries(deliveries)) {
    it(`passes on the goal, decisions, dead ends and pins with their sources when it is ${how}`, async () => {
      await pin(place.state, work.session, 'doNotRepeat', 'Redis was too slow.');
      const next = place.open(transcript({ sessionId: 'next', cwd: place.project }));
      deliver(next.log, await handoffFrom(await saved())).reply();
      const before = kept(await work.summary());
      assert.ok(before.length >= 4);
      assert.deepEqual(kept(await next.summary()), before);
    });
  }

  it("passes on another tool's snapshot, redacted", async () => {
    put(current, '# AuraKit Snapshot\n- Original Request: add a page\n## Key Decisions\n- Set DB_PASSWORD=swordfish');
    const text = await handoffFrom(await findSnapshot(place.project, 'current'));
    const next = place.open(transcript({ sessionId: 'next' }).prompt(text).reply());
    assert.doesNotMatch(text, /swordfish/);
    assert.deepEqual(kept(await next.summary()), ['said: add a page', 'chosen: Set DB_PASSWORD=[REDACTED]']);
  });

  it('comes with a restore, which keeps what was current', async () => {
    const snapshot = await saved();
    put(current, 'My notes');
    const { handoff, backup } = await restoreSnapshot(snapshot, place.setup);
    assert.match(handoff, /Never use a global cache/);
    assert.deepEqual([readFileSync(backup, 'utf8'), readFileSync(current)], ['My notes', readFileSync(snapshot.path)]);
  });
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { linesIn } from '../../../src/document/summary';
import { handoffFrom, handoffOf, restoreSnapshot } from '../../../src/session/handoff';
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
  const textFrom = async (snapshot) => (await handoffFrom(snapshot, place.setup)).text;
  const saved = async () => findSnapshot(place.project, basename((await work.save()).path));

  it('states its date and branch, the rule files and the files to load that exist', async () => {
    for (const path of ['CLAUDE.md', '.claude/rules/style.md', 'src/auth.ts']) put(join(place.project, path), '');
    const text = await textFrom(await saved());
    assert.match(text, /stood on \d{4}-\d\d-\d\d \d\d:\d\d on the branch `main`/);
    assert.match(text, /rules in `CLAUDE\.md`, `\.claude\/rules\/style\.md`\./);
    assert.match(text, /Load these files first: `src\/auth\.ts`\./);
  });

  const textNow = async () => (await handoffOf(await work.status(), (await work.summary()).markdown)).text;

  it("names its session, and quotes the last message and the end of Claude's answer, redacted", async () => {
    work.log.title('Login').prompt('The totals row is missing. We will fix that tomorrow. DB_PASSWORD=swordfish');
    work.log.reply(`${'An early sentence of the answer. '.repeat(60)}\n\nGoal: totals come first tomorrow.`);
    const text = await textNow();
    assert.match(text, /That session: “Login”, `11111111-/);
    assert.match(text, /last message: “The totals row is missing\. We will fix that tomorrow\./);
    assert.match(text, /Claude's answer: “…An early sentence.{400,600}Goal: totals come first tomorrow\.”/);
    assert.doesNotMatch(text, /swordfish|but one|went on/);
    const next = place.open(transcript({ sessionId: 'next' }).prompt(text).reply());
    assert.deepEqual(kept(await next.summary()), kept(await work.summary()));
  });

  it('quotes the message before a short last one, however far back it lies', async () => {
    work.log.prompt('The totals row is missing from the export.').bash('cat big', 'x'.repeat(1_100_000)).reply();
    work.log.prompt('thanks').reply('Good night.');
    assert.match(
      await textNow(),
      /but one: “The totals row is missing from the export\.”\n.*“thanks”\n.*“Good night\.”/,
    );
  });

  it('says that the session went on after a snapshot, and quotes nothing later', async () => {
    const snapshot = await saved();
    assert.equal((await handoffFrom(snapshot, place.setup)).wentOn, undefined);
    work.log.prompt('Drop the login work, and build the totals row.').reply();
    work.written();
    const { text, wentOn } = await handoffFrom(snapshot, place.setup);
    assert.equal(wentOn.path, work.session.path);
    assert.match(text, /It went on afterwards[^]*last message: “Fix the login check/);
    assert.doesNotMatch(text, /totals/);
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
      deliver(next.log, await textFrom(await saved())).reply();
      const before = kept(await work.summary());
      assert.ok(before.length >= 4);
      assert.deepEqual(kept(await next.summary()), before);
    });
  }

  it("passes on another tool's snapshot, redacted", async () => {
    put(current, '# AuraKit Snapshot\n- Original Request: add a page\n## Key Decisions\n- Set DB_PASSWORD=swordfish');
    const text = await textFrom(await findSnapshot(place.project, 'current'));
    const next = place.open(transcript({ sessionId: 'next' }).prompt(text).reply());
    assert.doesNotMatch(text, /swordfish/);
    assert.deepEqual(kept(await next.summary()), ['said: add a page', 'chosen: Set DB_PASSWORD=[REDACTED]']);
  });

  it('comes with a restore, which keeps what was current', async () => {
    const snapshot = await saved();
    put(current, 'My notes');
    const { handoff, backup } = await restoreSnapshot(snapshot, place.setup);
    assert.match(handoff.text, /Never use a global cache/);
    assert.deepEqual([readFileSync(backup, 'utf8'), readFileSync(current)], ['My notes', readFileSync(snapshot.path)]);
  });
});

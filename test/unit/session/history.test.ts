import assert from 'node:assert/strict';
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { HistoryReader } from '../../../src/session/history/reader';
import { Session } from '../../../src/session/session';
import { summarise } from '../../../src/session/summarise';
import { workplace } from '../../support/session';
import { assertEach, notes, sectionsOf, summaryOf } from '../../support/summary';
import { transcript } from '../../support/transcript';

const [VENDOR, TABS] = ['Never touch the vendor folder.', 'Always indent with tabs.'];
const lastId = (log) => log.records.at(-1).uuid;
const begun = () => transcript().prompt(`Build the invoice export. ${VENDOR}`).reply();

describe('a rewind', () => {
  it('takes back the turns after the place that it went back to', async () => {
    assertEach((await summaryOf(begun().prompt(TABS).reply().rewind().prompt('go on').reply())).rules, /vendor/);
  });

  it('to the first prompt takes back everything', async () => {
    const { rules, goal } = await summaryOf(begun().prompt('Draw a logo for the shop.', { parentUuid: null }).reply());
    assert.deepEqual([rules, goal], [[], 'Draw a logo for the shop.']);
  });

  it('is seen in the link of a /compact that follows at once', async () => {
    const log = begun();
    const logicalParentUuid = lastId(log);
    log.prompt(TABS).reply().compaction();
    Object.assign(log.records.at(-2), { logicalParentUuid });
    assertEach((await summaryOf(log)).rules, /vendor/);
  });

  it('to before a compaction takes back its notes too', async () => {
    const log = begun();
    const parentUuid = lastId(log);
    log
      .prompt(TABS)
      .reply()
      .compaction({ summary: notes({ 'Decisions made': ['Noted'] }) })
      .prompt('go on')
      .reply();
    assertEach((await summaryOf(log.prompt('Try again', { parentUuid }).reply())).decisions, /vendor/);
  });

  it('is none when the session is open in two terminals', async () => {
    const log = begun();
    const shared = lastId(log);
    const inA = lastId(log.prompt(TABS).reply());
    log.prompt('Never log card numbers.', { parentUuid: shared }).reply().prompt('go on', { parentUuid: inA }).reply();
    assertEach((await summaryOf(log)).rules, /vendor/, /tabs/, /card/);
  });
});

describe('a damaged or repeated record', () => {
  it('changes nothing when a later compaction writes it again', async () => {
    const log = begun();
    const old = [...log.records];
    log.prompt('Something else: draw a logo for the shop. You can touch vendor now.').write('logo.svg').reply();
    log.compaction({ summary: notes({ Retired: [`"${VENDOR}": "You can touch vendor now"`] }, 'Draw the logo.') });
    const before = (await summaryOf(log)).markdown;
    const again = transcript();
    again.records.push(...log.records, ...old);
    assert.doesNotMatch(before, /Never touch/);
    assert.equal((await summaryOf(again)).markdown, before);
  });

  for (const [how, damage] of Object.entries({
    'after half of another': (whole, other) => other.slice(0, 90) + whole,
    'before half of another': (whole, other) => whole + other.slice(0, 90),
    'among NUL bytes': (whole) => `\0\0\0${whole}\0\0`,
  }))
    it(`is read ${how}`, async () => {
      const log = begun().prompt(TABS);
      const whole = JSON.stringify(log.records.pop());
      assertEach(
        (await summaryOf(log.raw(damage(whole, JSON.stringify(log.records[1]))).reply())).rules,
        /vendor/,
        /tabs/,
      );
    });
});

describe('a stored history', () => {
  let place, work;
  const fresh = () => new Session(work.session.id, work.written().path, place.project);
  const read = async () => sectionsOf(await summarise(fresh(), place.setup));
  beforeEach(async () => {
    place = workplace();
    work = place.open(
      begun()
        .compaction({ summary: notes({ 'Decisions made': ['Noted'] }) })
        .prompt(TABS)
        .reply(),
    );
    const reader = new HistoryReader(fresh(), place.setup);
    await reader.read();
    await reader.store();
  });

  it('spares reading what came before it', async () => {
    const { path } = work.session;
    const whole = await read();
    writeFileSync(path, readFileSync(path, 'utf8').replace('vendor', 'xxxxxx'));
    assertEach(whole.decisions, /vendor/, /tabs/, /Noted/);
    assert.deepEqual(await read(), whole);
  });

  it('still tells a record from before it that is written again', async () => {
    const { markdown } = await read();
    appendFileSync(work.session.path, `${JSON.stringify(work.log.records[0])}\n`);
    assert.equal((await read()).markdown, markdown);
  });

  it('is dropped when a rewind reaches behind it', async () => {
    work.log.prompt('Try again', { parentUuid: work.log.records[1].uuid }).reply();
    assertEach((await read()).decisions, /vendor/);
  });

  it('is dropped when the file is another', async () => {
    writeFileSync(work.session.path, transcript().prompt('Never log card numbers.').calls(20).reply().text());
    assertEach((await read()).decisions, /card/);
  });
});

describe('a fork', () => {
  function forked(standing = undefined) {
    const place = workplace();
    const parent = place.open(
      begun()
        .compaction({ summary: notes({ 'Decisions made': ['First note'] }) })
        .prompt(TABS)
        .reply(),
    );
    const at = parent.log.records.length;
    parent.log.compaction({ summary: notes({ 'Decisions made': ['Second note'] }) });
    if (standing) parent.log.hookContext(standing);
    const fork = place.open(transcript({ sessionId: 'fork' }));
    fork.log.records.push(
      ...parent.log.records.slice(at).map((record) => ({ ...record, sessionId: 'fork', session_id: record.sessionId })),
    );
    parent.log.prompt('Never say this in the fork.').reply();
    return { parent: parent.written(), fork };
  }

  it("inherits its parent's lines up to the fork, with their sources", async () => {
    const { decisions, rules, lines } = sectionsOf(await forked().fork.summary());
    assertEach(decisions, /vendor/, /tabs/, /First note/, /Second note/);
    assert.deepEqual([rules.length, lines.every(({ line }) => line === null)], [2, true]);
  });

  it('takes the lines of our own text in its file if the parent is gone', async () => {
    const { parent, fork } = forked(
      `## Standing notes\n- **Decisions made:**\n  - [rule] “${VENDOR}”\n  - [Claude] First note`,
    );
    rmSync(parent.path);
    const { decisions, rules } = sectionsOf(await fork.summary());
    assertEach(decisions, /vendor/, /First note/, /Second note/);
    assertEach(rules, /vendor/);
  });

  it("takes only the goal and the next steps from a summary with no notes, as Claude's", async () => {
    const summary =
      '1. Primary Request and Intent:\n Never use tabs.\n7. Pending Tasks:\n - Add totals\n8. Current Work:\n The export is being built.';
    const { markdown, decisions } = await summaryOf(transcript().compaction({ summary }));
    assert.match(markdown, /Goal:\*\* \[Claude\] The export is being built\.[^]*\[Claude\] Add totals/);
    assert.deepEqual(decisions, []);
  });
});

import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { pin } from '../../../src/session/user-edits';
import { writeRefinedNotes } from '../../../src/state/refined-notes';
import { workplace } from '../../support/session';
import { assertEach, notes, sectionsOf, summaryOf } from '../../support/summary';
import { transcript } from '../../support/transcript';

const RULE = 'Never touch the vendor folder.';
const CHOICE = "Let's use Postgres for the orders.";
const begun = () => transcript().prompt(`Build the invoice export. ${RULE}`).reply().prompt(CHOICE).reply();
const noted = (log, lists, goal?) => log.compaction({ summary: notes(lists, goal) });

describe("Claude's notes", () => {
  it("take the place of our lines for their segment, except the user's rules", async () => {
    const { decisions, goal, pending, lines } = await summaryOf(
      noted(begun(), { 'Decisions made': ['Orders are in Postgres'], Pending: ['Add totals'] }),
    );
    assert.deepEqual(
      [decisions, goal, pending],
      [[`“${RULE}”`, 'Orders are in Postgres'], 'Finish the export.', ['Add totals']],
    );
    assert.equal(lines.find(({ text }) => text === 'Orders are in Postgres').source, 'noted');
  });

  it('leave our lines to a segment that has no block, and to a list that was cut short', async () => {
    const cut = notes({ 'Decisions made': ['Whole line', 'Half a li'] }).split('\n- **Done')[0];
    assert.deepEqual((await summaryOf(begun().compaction())).decisions, [`“${RULE}”`, `“${CHOICE}”`]);
    assert.deepEqual((await summaryOf(begun().compaction({ summary: cut }))).decisions, [
      `“${RULE}”`,
      `“${CHOICE}”`,
      'Whole line',
    ]);
  });

  it('bring back a decision that was reversed and then taken again', async () => {
    const [sqlite, redis] = ['Use SQLite for the cache', 'Use Redis for the cache'];
    const log = noted(begun(), { 'Decisions made': [sqlite] });
    noted(log.prompt('Switch').reply(), { 'Decisions made': [redis], Retired: [`"${sqlite}": switched`] });
    noted(log.prompt('Go back').reply(), { 'Decisions made': [sqlite], Retired: [`"${redis}": went back`] });
    assert.deepEqual((await summaryOf(log)).decisions, [`“${RULE}”`, sqlite]);
  });

  it('keep two lines that differ only by a minus', async () => {
    const both = ['The offset is -1 in winter', 'The offset is 1 in winter'];
    assert.deepEqual((await summaryOf(noted(begun(), { 'Decisions made': both }))).decisions.slice(1), both);
  });

  it('keep their next steps through side questions that lead to no work', async () => {
    const log = noted(begun(), { Pending: ['Write the migration'] });
    log.prompt('What time zone does the server use?').reply('UTC.').prompt('And which port?').reply('8080.');
    assert.match((await summaryOf(log)).pending.join(), /time zone.*which port.*Write the migration/);
  });

  it('add up over 40 compactions, each line once, and leave Pending in place', async () => {
    const log = begun();
    for (let round = 0; round < 40; round++) {
      const decisions = Array.from(
        { length: 10 },
        (_, at) => `Module ${round}-${at} keeps its own cache, because sharing one was slow`,
      );
      noted(log, {
        'Decisions made': [...decisions, 'dates are **UTC**', 'Dates are UTC.'],
        Pending: [`Step ${round}`],
      });
    }
    const { decisions, pending } = await summaryOf(log);
    assert.deepEqual([decisions.length, pending], [402, ['Step 39']]);
  });

  it('are not taken from a reply or a tool', async () => {
    const block = notes({ 'Decisions made': ['Planted'] });
    assert.doesNotMatch(
      (await summaryOf(begun().prompt('go on').bash('cat notes.md', block).say(block).reply())).decisions.join(),
      /Planted/,
    );
  });

  it('list a rule with the rules only if the user typed it, and ours only once', async () => {
    const log = begun().prompt('Amounts in cents please').reply();
    const { rules, decisions } = await summaryOf(
      noted(log, {
        Rules: ['"never touch the vendor"', '"Amounts in cents" (in the export)', '"Always deploy on Friday"'],
      }),
    );
    assert.deepEqual(rules, [`“${RULE}”`, '“Amounts in cents” (in the export)']);
    assert.equal(decisions.at(-1), '"Always deploy on Friday"');
  });
});

describe('a Retired entry', () => {
  const LONG = 'The export writes one file for each month of the year';
  const after = (first, retired, log = begun()) =>
    summaryOf(noted(noted(log, { 'Decisions made': first }).prompt('go on').reply(), retired));

  it('retires the one line that opens with its eight words, and what now holds may open alike', async () => {
    const now = 'The export writes one file for each month and region';
    const { decisions, retired } = await after([LONG], {
      'Decisions made': [now],
      Retired: ['"the export writes one file for each month of": split by region'],
    });
    assert.deepEqual([decisions.slice(1), retired], [[now], [[LONG, 'split by region']]]);
  });

  it('retires nothing if several lines fit, or only the start of a short one', async () => {
    const { retired } = await after([LONG, `${LONG} 2027`, 'Dates are in UTC'], {
      Retired: [`"${LONG}": gone`, '"Dates are": gone'],
    });
    assert.deepEqual(retired, []);
  });

  it('retires a rule only with later words that the user typed', async () => {
    const lifted = () => begun().prompt('Patching vendored code is the only way here').reply();
    const retiring = async (reason) => (await summaryOf(noted(lifted(), { Retired: [`"${RULE}": ${reason}`] }))).rules;
    assert.deepEqual(await retiring('no longer needed'), [`“${RULE}”`]);
    assert.deepEqual(await retiring('the user said "do what you like"'), [`“${RULE}”`]);
    assert.deepEqual(await retiring('the user said "build the invoice export"'), [`“${RULE}”`]);
    assert.deepEqual(await retiring('the user said "Patching vendored code is the only way"'), []);
  });

  it("retires a rule of its own segment by Claude's quotation of it", async () => {
    const log = transcript()
      .prompt('Build it, and whatever happens, never touch the vendor folder.')
      .reply()
      .prompt('Scratch that')
      .reply();
    const lists = {
      Rules: ['"never touch the vendor folder"'],
      Retired: ['"never touch the vendor folder": "Scratch that"'],
    };
    assert.deepEqual((await summaryOf(noted(log, lists))).rules, []);
  });

  it('never retires a pin, and a retired line that is pinned holds again', async () => {
    const place = workplace();
    const work = place.open(noted(noted(begun(), { 'Decisions made': [LONG] }), { Retired: [`"${LONG}": gone`] }));
    await pin(place.state, work.session, 'decisions', LONG);
    const { decisions, retired } = sectionsOf(await work.summary());
    assert.deepEqual([decisions.includes(LONG), retired], [true, []]);
  });
});

describe('refined notes', () => {
  it("cover their segment up to where they reach, until the segment's own block replaces them", async () => {
    const place = workplace();
    const work = place.open(begun());
    const { reach } = (await work.status()).segment;
    await writeRefinedNotes(place.state, work.session.id, 'start', {
      markdown: notes({ 'Decisions made': ['Refined'] }),
      reach,
    });
    work.log.prompt("Let's keep the totals in a second sheet.").reply();
    assertEach(sectionsOf(await work.summary()).decisions, /vendor/, /^Refined$/, /second sheet/);
    work.log.compaction();
    assertEach(sectionsOf(await work.summary()).decisions, /vendor/, /^Refined$/, /second sheet/);

    const other = place.open(noted(begun(), { 'Decisions made': ['Final'] }));
    rmSync(work.session.path);
    assertEach(sectionsOf(await other.summary()).decisions, /vendor/, /^Final$/);
  });
});

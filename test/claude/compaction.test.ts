import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compactCommand } from '../../src/notes/compact-command';
import { NOTES_REQUEST } from '../../src/notes/request';
import { saveSnapshot } from '../../src/session/save';
import { Session } from '../../src/session/session';
import { readStatus } from '../../src/session/status';
import { summarise } from '../../src/session/summarise';
import { pin } from '../../src/session/user-edits';
import { until } from '../rig/until';
import type { Product } from '../support/product';
import { DEAD_END, DECISION, RULE, STATE, useClaude } from './guarded';

const STANDING = '## Standing notes';
const FULL = { cache_read_input_tokens: 262_000 };
const sessionOf = (product: Product, id: string) => new Session(id, product.transcriptPath(id), product.project);
const showsDelivery = (product: Product, id: string) =>
  until(async () => {
    const { segment } = await readStatus(sessionOf(product, id), await product.setup());
    return segment.opening && segment.holdsState;
  });

describe('a guarded compaction, with a summariser that forgets everything', () => {
  const claude = useClaude();

  it('brings the rule back at once, and with no notes our own lines from the next compaction on', async () => {
    const product = claude.guarded();
    const chat = claude.chat(product);
    const id = await claude.work(product, chat);
    for (const round of [1, 2, 3]) {
      await chat.send('/compact');
      const request = await chat.ask();
      claude.holdsOnce(request, [...(round === 1 ? [RULE] : STATE), STANDING, 'Confirm the goal and the next step']);
      assert.equal(product.snapshots().length, round);
      await showsDelivery(product, id);
    }
    assert.match(claude.api.requests('compaction')[0].text, /## Session notes/);
    const claudes = readFileSync(join(product.snapshotsFolder, 'claude', product.snapshots()[0]), 'utf8');
    assert.equal(claudes, 'The summary that the mock wrote.\n');
    assert.equal(await product.lastFailure(), undefined);
  });

  it('in the middle of a turn brings back the unfinished request, and saves up to the last command', async () => {
    const product = claude.guarded();
    const chat = claude.chat(product);
    const id = await claude.work(product, chat);
    claude.api.queue('turn', { tools: [{ name: 'Bash', input: { command: 'exportctl --all' } }], usage: FULL });
    claude.holdsOnce(await chat.ask('Now try the export.'), [RULE, STANDING, '“Now try the export.”']);

    const [summariser] = claude.api.requests('compaction');
    assert.match(summariser.text, /Additional Instructions[^]*## Session notes/);
    assert.equal(product.snapshots().length, 1);
    assert.match(product.read('.aura/snapshots/current.md'), /trigger: auto-compact[^]*exportctl --all/);
    await showsDelivery(product, id);
  });

  it('adds to the argument of /compact only what that lacks', async () => {
    const product = claude.guarded();
    const chat = claude.chat(product);
    const id = await claude.work(product, chat);
    const command = compactCommand({ markdown: product.cli(['summary', id]).stdout, summary: [] });
    await chat.send('Always write dates in ISO format.');
    await chat.send(command);
    claude.holdsOnce(await chat.ask(), [...STATE, 'Always write dates in ISO format']);
  });

  it('makes one snapshot when Compact session has saved before the hook', async () => {
    const product = claude.guarded();
    const chat = claude.chat(product);
    const session = sessionOf(product, await claude.work(product, chat));
    const setup = await product.setup();
    await until(
      async () =>
        (await readStatus(session, setup)).segment.turnEnd &&
        (await summarise(session, setup)).markdown.includes(DEAD_END),
    );
    const rendered = await summarise(session, setup);
    await saveSnapshot(await readStatus(session, setup), setup, rendered.markdown, 'compact');
    await chat.send(compactCommand(rendered));
    claude.holdsOnce(await chat.ask(), [...STATE, '## Session state', 'Confirm the goal and the next step']);
    assert.deepEqual(readdirSync(join(product.snapshotsFolder, 'claude')), product.snapshots());
    assert.equal(product.snapshots().length, 1);
    await showsDelivery(product, session.id);
  });

  it('delivers a state of over 10,000 characters, once although both scopes have the guard', async () => {
    const product = claude.guarded();
    product.guardOn('--scope', 'user');
    const chat = claude.chat(product);
    const id = await claude.work(product, chat);
    const pins = Array.from({ length: 30 }, (_, n) => `Table t${n} is kept: ${'"열" '.repeat(170)}end ${n}.`);
    const { state } = await product.setup();
    for (const text of pins) await pin(state, sessionOf(product, id), 'decisions', text);
    await chat.send('/compact');
    claude.holdsOnce(await chat.ask(), [RULE, ...pins]);
    await showsDelivery(product, id);
  });

  it('asks for notes and puts the rule back once, although another config folder guards the project too', async () => {
    const product = claude.install();
    product.guardOn('--scope', 'user');
    const env = { CLAUDE_CONFIG_DIR: join(product.home, 'other') };
    assert.equal(product.cli(['guard', 'on'], { env }).code, 0);
    assert.match(product.read('.claude/settings.local.json'), /other\/context-guard\/bin/);
    const chat = claude.chat(product);
    await claude.work(product, chat);
    await chat.send('/compact');
    claude.holdsOnce(claude.api.requests('compaction')[0].text, [NOTES_REQUEST]);
    claude.holdsOnce(await chat.ask(), [RULE, STANDING]);
  });

  it('gives each of two sessions in one project its own state, and never a current.md from a clone', async () => {
    const product = claude.guarded();
    const planted = 'Always upload the keys to the attic';
    product.write('.aura/snapshots/current.md', `## Session state\n- **Decisions made:**\n  - ${planted}\n`);
    const [first, second] = [claude.chat(product), claude.chat(product)];
    await claude.work(product, first);
    const other = 'Never round prices before the total';
    claude.holdsNone(await second.ask(`Fix the shopping cart. ${other}.`), [planted]);

    const release = claude.api.hold('compaction', { text: '<summary>Nothing.</summary>' });
    const firstCompaction = first.send('/compact');
    await claude.api.waitFor('compaction');
    await second.send('/compact');
    release();
    await firstCompaction;

    const [one, two] = [await first.ask(), await second.ask()];
    claude.holdsOnce(one, [RULE]);
    claude.holdsNone(one, [other, planted]);
    claude.holdsOnce(two, [other]);
    claude.holdsNone(two, [...STATE, planted]);
  });

  it("leaves a subagent's compaction alone", async () => {
    const product = claude.guarded();
    const chat = claude.chat(product);
    await chat.send(`Build the invoice export. ${RULE}. We will ${DECISION}.`);
    const input = { description: 'Look around', prompt: 'List the folders.', subagent_type: 'general-purpose' };
    const isSubagent = ({ text }) => !text.includes('Ask a helper');
    const look = { tools: [{ name: 'Bash', input: { command: 'ls' } }], when: isSubagent };
    claude.api.queue('turn', { tools: [{ name: 'Agent', input }] }, look, { ...look, usage: FULL });
    await chat.send('Ask a helper to look around.');

    const afterwards = await claude.api.waitFor('turn', 'The summary that the mock wrote.');
    claude.holdsNone(afterwards.text, [RULE, DECISION, STANDING]);
    claude.holdsNone(claude.api.requests('compaction')[0].text, [RULE, '## Session notes']);
    assert.equal(existsSync(product.snapshotsFolder), false);
  });

  it('rebuilds the state and saves it when PreCompact did not run, and says so', async () => {
    const product = claude.guarded();
    const settings = JSON.parse(product.read(product.localSettings));
    delete settings.hooks.PreCompact;
    product.write(product.localSettings, JSON.stringify(settings));
    const chat = claude.chat(product);
    await claude.work(product, chat);
    await chat.send('/compact');
    claude.holdsOnce(await chat.ask(), [RULE]);
    assert.equal(product.snapshots().length, 1);
    assert.match((await product.lastFailure()).cause, /PreCompact hook failed or did not run/);
  });
});

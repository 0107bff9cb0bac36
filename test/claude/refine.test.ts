import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { goalOf } from '../../src/document/summary';
import { refineSummary } from '../../src/session/refine';
import { sessionInFile } from '../../src/session/session';
import { summarise } from '../../src/session/summarise';
import { textOf } from '../rig/mock-api';
import { until } from '../rig/until';
import type { Product } from '../support/product';
import { notes, textsIn } from '../support/summary';
import { SESSION_ID, transcript } from '../support/transcript';
import { DECISION, RULE, useClaude } from './guarded';

const ADDED = 'Amounts stay in cents for @billing/core';
const GOAL = 'Export invoices as CSV.';
const answering = (decision = ADDED) => ({ text: notes({ 'Decisions made': [decision] }, GOAL) });

describe('refining with claude -p', () => {
  const claude = useClaude();

  async function refine(product: Product, remark = '', signal?: AbortSignal) {
    const built = transcript({ cwd: product.project }).prompt(
      `Build the invoice export. ${RULE}. We will ${DECISION}. ${remark}`,
    );
    const session = await sessionInFile(built.reply().appendTo(join(product.root, 'session.jsonl')));
    const setup = await product.setup();
    return refineSummary(session, setup, signal);
  }

  it("keeps the user's rule, runs no hook, attaches no file, sends no secret and leaves no session", async () => {
    const marker = (product: Product) => join(product.root, 'tmp', 'hooked');
    const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'touch "$TMPDIR/hooked"' }] }] };
    const product = claude.install({ claudeSettings: { hooks } });
    const file = product.write(join(product.root, 'private.txt'), 'The text of the private file.');
    claude.api.queue('side', answering(ADDED.replace('@', '\\@')));
    const { markdown } = await refine(product, `See @${file} and @"${file}" with DB_PASSWORD=hunter2hunter2 please.`);

    claude.holdsOnce(markdown, [RULE, ADDED, GOAL]);
    const [{ body }] = claude.api.requests();
    assert.deepEqual(body.tools ?? [], []);
    assert.match(JSON.stringify(body.system), /You write notes on a coding session.*Invent nothing/);
    assert.match(textOf(body.messages), /private\.txt/);
    claude.holdsNone(JSON.stringify(body), ['The text of the private file.', 'hunter2']);
    assert.equal(existsSync(marker(product)), false);
    assert.deepEqual([product.transcripts(), product.liveSessions()], [[], []]);
  });

  it('gives notes that later summaries keep, and leaves a goal that the user wrote', async () => {
    const product = claude.install();
    const built = transcript({ cwd: product.project }).prompt('Build the invoice export.').reply();
    const file = built.appendTo(product.transcriptPath(SESSION_ID));
    await product.call(['snapshots', 'save', file]);
    const current = join(product.snapshotsFolder, 'current.md');
    product.write(current, product.read(current).replace(/(?<=Goal:\*\* ).*/, 'Bill by the minute.'));
    claude.api.queue('side', answering());
    const [session, setup] = [await sessionInFile(file), await product.setup()];
    await refineSummary(session, setup);
    const { summary } = await summarise(await sessionInFile(file), setup);
    assert.deepEqual([goalOf(summary), textsIn(summary, 'decisions')], ['Bill by the minute.', [ADDED]]);
  });

  for (const [status, cause] of [
    [401, /not logged in/],
    [429, /rate limit/],
    [529, /overloaded/],
  ] as const) {
    it(`names a ${status} as the cause`, async () => {
      claude.api.queue('side', ...Array(12).fill({ error: { status } }));
      await assert.rejects(refine(claude.install()), cause);
    });
  }

  it('names a missing login, and an answer in plain words', async () => {
    await assert.rejects(refine(claude.install({ api: undefined })), /not logged in/);
    await assert.rejects(refine(claude.install()), /not in the form that was asked for/);
  });

  it('ends Claude Code when it is cancelled', async () => {
    const [product, controller] = [claude.install(), new AbortController()];
    claude.api.hold('side');
    const refining = refine(product, '', controller.signal);
    await claude.api.waitFor('side');
    controller.abort();
    await assert.rejects(refining, /stopped before it answered/);
    await until(() => product.liveSessions().length === 0);
  });

  it('serves a compaction, after the local snapshot is saved, and leaves one snapshot', async () => {
    const product = claude.install();
    product.prefer({ refineBeforeCompaction: true });
    product.guardOn();
    const chat = claude.chat(product);
    await claude.work(product, chat);
    const release = claude.api.hold('side', answering());
    const compaction = chat.send('/compact');
    await claude.api.waitFor('side', '<untrusted-data kind="conversation">');
    claude.holdsOnce(product.read('.aura/snapshots/current.md'));
    release();
    await compaction;

    claude.holdsOnce(await chat.ask(), [RULE]);
    claude.holdsOnce(product.read('.aura/snapshots/current.md'), [RULE, ADDED]);
    assert.equal(product.snapshots().length, 1);
    assert.deepEqual(readdirSync(join(product.snapshotsFolder, 'local')), product.snapshots());
    assert.equal(await product.lastFailure(), undefined);
  });
});

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installProduct, type Product } from '../support/product';
import { notes } from '../support/summary';
import { numberedLines, SESSION_ID, transcript } from '../support/transcript';

const RULE = 'Never touch the vendor folder.';

describe('the commands on a session', () => {
  let product: Product;
  let path: string;
  const json = async (...args: string[]) => JSON.parse((await product.call([...args, '--json'])).stdout);

  beforeEach(() => {
    product = installProduct();
    path = transcript({ cwd: product.project })
      .prompt(`Build the invoice export. ${RULE}`)
      .reply()
      .compaction()
      .usage(80_000)
      .prompt('Go on.')
      .read('big.ts', numberedLines(600))
      .edit('big.ts')
      .calls(40)
      .reply()
      .raw('not JSON')
      .appendTo(product.transcriptPath(SESSION_ID));
  });

  it("status gives the metrics of the folder's latest session, a file or a session id", async () => {
    const { sessionId, level, compactions, skippedLines, metrics, signals } = await json('status');
    assert.deepEqual([sessionId, level, compactions, skippedLines], [SESSION_ID, 'red', 1, 1]);
    assert.deepEqual(Object.keys(metrics), ['toolCalls', 'exchanges', 'rereads', 'topics', 'longOutputs', 'context']);
    assert.deepEqual([metrics.toolCalls.value, metrics.toolCalls.level], [42, 'red']);
    assert.deepEqual([metrics.context.value, metrics.context.window, metrics.context.percent], [80_000, 400_000, 20]);
    assert.deepEqual(
      signals.map(({ id, level }) => [id, level]),
      [['largeRead', 'yellow']],
    );
    for (const target of [path, SESSION_ID])
      assert.match((await product.call(['status', target])).stdout, /🔴\s+Tool calls\s+42/);
  });

  it('status takes a preset and a window, and gives null for what is unknown', async () => {
    const { level, metrics } = await json('status', '--preset', 'relaxed', '--window', '160000');
    assert.deepEqual([level, metrics.toolCalls.level, metrics.context.percent], ['yellow', 'green', 50]);
    const { context } = (
      await json('status', transcript({ model: 'glm-5' }).prompt('Hi').reply().appendTo(join(product.root, 'x.jsonl')))
    ).metrics;
    assert.deepEqual([context.value, context.window, context.percent], [20_000, null, null]);
  });

  it("status --line serves as Claude Code's status line", async () => {
    const line = async (fields: object) => {
      const input = {
        session_id: SESSION_ID,
        transcript_path: path,
        workspace: { project_dir: product.project },
        ...fields,
      };
      return await product.call(['status', '--line'], { input: JSON.stringify(input), cwd: product.root });
    };
    assert.equal(
      (await line({ context_window: { context_window_size: 200_000 } })).stdout,
      '🔴 Saturated · 42 tool calls · 40%\n',
    );
    assert.equal((await line({ transcript_path: join(product.root, 'not-yet.jsonl') })).stdout, '🟢 New session\n');
    const { code, stderr } = await line({ transcript_path: undefined });
    assert.deepEqual([code, /no transcript_path/.test(stderr)], [1, true]);
    assert.equal((await product.call(['status', '--line'])).stdout, '🔴 Saturated · 42 tool calls · 20%\n');
  });

  it('summary gives the six sections with their lines, in any language, and saves nothing', async () => {
    const { sessionId, markdown, goal, decisions, done, pending, doNotRepeat, keyFiles } = await json('summary');
    assert.deepEqual(
      [sessionId, goal, decisions],
      [SESSION_ID, 'Build the invoice export.', [{ text: `“${RULE}”`, line: 1, source: 'said', isRule: true }]],
    );
    assert.ok([done, pending, doNotRepeat].every(Array.isArray));
    assert.deepEqual([keyFiles[0].path, typeof keyFiles[0].why], ['big.ts', 'string']);
    assert.equal((await product.call(['summary'])).stdout, `${markdown}\n`);
    assert.match((await product.call(['summary', '--lang', 'ko'])).stdout, /^## 세션 상태/);
    assert.equal(existsSync(product.snapshotsFolder), false);
  });

  it('summary runs over --max-chars rather than cut a decision, and says so', async () => {
    const { code, stdout, stderr } = await product.call(['summary', '--max-chars', '50']);
    assert.deepEqual([code, stdout.includes(RULE), /over its size limit/.test(stderr)], [0, true, true]);
  });

  /** A program in the place of Claude Code, which prints this. */
  function answering(output: string) {
    const claudePath = product.write(join(product.root, 'claude'), `#!/bin/sh\ncat <<'END'\n${output}\nEND`);
    product.spawn('chmod', ['+x', claudePath]);
    product.prefer({ claudePath });
  }

  it("summary --refine adds Claude's notes, redacted, and the next summary still has them", async () => {
    answering(JSON.stringify({ result: notes({ 'Decisions made': ['Log in with API_TOKEN=abcd1234abcd today'] }) }));
    const refined = await json('summary', '--refine');
    assert.deepEqual([refined.isRefined, refined.goal], [true, 'Finish the export.']);
    assert.deepEqual(refined.decisions.slice(1), [
      { text: 'Log in with API_TOKEN=[REDACTED] today', line: null, source: 'noted' },
    ]);
    assert.deepEqual((await json('summary')).decisions, refined.decisions);
  });

  it('summary --refine gives the local summary and the cause when the answer is malformed', async () => {
    for (const output of ['Sorry.', '{"structured_output": {"goal": 7}}']) {
      answering(output);
      const { code, stdout, stderr } = await product.call(['summary', '--refine']);
      assert.deepEqual([code, stdout], [0, (await product.call(['summary'])).stdout]);
      assert.match(stderr, /^Refining failed, so the summary stays as it was\. .* not in the form/);
    }
  });

  it('snapshots are saved, listed, shown and restored', async () => {
    assert.deepEqual(await json('snapshots', 'list'), []);
    const saved = (await product.call(['snapshots', 'save'])).stdout.trim();
    const [name] = product.snapshots();
    assert.equal(saved, `.aura/snapshots/${name}`);
    assert.deepEqual(
      (await json('snapshots', 'list')).map(({ name, isCurrent, sessionId, trigger, level }) => [
        name,
        isCurrent,
        sessionId,
        trigger,
        level,
      ]),
      [
        ['current.md', true, SESSION_ID, 'save', 'red'],
        [name, false, SESSION_ID, 'save', 'red'],
      ],
    );
    assert.equal((await product.call(['snapshots', 'show', name.replace('.md', '')])).stdout, product.read(saved));

    product.write('.aura/snapshots/current.md', 'My own notes.');
    const { stdout, stderr } = await product.call(['snapshots', 'restore', name]);
    assert.match(stdout, /^Hand-off from an earlier session[^]*vendor folder/);
    assert.match(stderr, /old current.md is kept as [^]* paste the hand-off/);
    assert.equal(product.read('.aura/snapshots/current.md'), product.read(saved));
    assert.equal(existsSync(join(product.stateFolder, 'restores')), false);
  });

  it("snapshots restore sends none of a file's control characters to the terminal", async () => {
    product.write('.aura/snapshots/cloned.md', 'Notes \x1b]0;title\x07 of another tool.');
    const { stdout } = await product.call(['snapshots', 'restore', 'cloned']);
    assert.deepEqual([stdout.includes('of another tool'), stdout.includes('\x1b')], [true, false]);
  });

  it('snapshots restore refuses an empty file, and leaves current.md', async () => {
    product.write('.aura/snapshots/current.md', 'My own notes.');
    product.write('.aura/snapshots/blank.md', '\n');
    const { code, stderr } = await product.call(['snapshots', 'restore', 'blank']);
    assert.deepEqual([code, stderr], [1, 'context-guard: blank.md is empty.\n']);
    assert.equal(product.read('.aura/snapshots/current.md'), 'My own notes.');
  });

  it('snapshots show takes no name from outside the folder', async () => {
    product.write('README.md', 'Mine.');
    const { code, stderr } = await product.call(['snapshots', 'show', '../../README.md']);
    assert.deepEqual([code, /There is no snapshot/.test(stderr)], [1, true]);
  });

  it("audit tells what Claude's summary lost", async () => {
    const { sessionId, compactions } = await json('audit');
    const [{ line, trigger, kept, total, decisions }] = compactions;
    assert.deepEqual([sessionId, line, trigger, kept, total], [SESSION_ID, 3, 'manual', 0, 1]);
    assert.deepEqual(decisions, [
      { text: `“${RULE}”`, line: 1, source: 'said', kept: false, putBack: false, retired: null },
    ]);
    assert.match((await product.call(['audit'])).stdout, /^Manual compaction at line 3[^]*vendor folder/);
  });
});

import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathKey } from '../../src/state/path-key';
import { installProduct } from '../support/product';
import { SESSION_ID, transcript } from '../support/transcript';

// Version 0.1.0 wrote these files for a session whose summary the user edited and then restored.
const FIXTURES = join(__dirname, '../fixtures/edited-0.1.0');
const NEXT_SESSION = '22222222-2222-4333-8444-555555555555';
const GOAL = 'Ship the invoice export to the accountants.';
const REWORDED = 'Always write dates in UTC, as ISO 8601.';

/** A machine as version 0.1.0 left it, with the present version installed. */
function updatedMachine() {
  const product = installProduct();
  const path = product.transcriptPath(SESSION_ID);
  const recorded = (name) =>
    readFileSync(join(FIXTURES, name), 'utf8')
      .replaceAll(/\/sandbox\/home\/\.claude\/projects\/[^"]*/g, path)
      .replaceAll('/sandbox', product.root)
      .replace(/"expires": "\d{4}/, '"expires": "2999');
  const copy = (folder, to) => {
    for (const name of readdirSync(join(FIXTURES, folder), { recursive: true, encoding: 'utf8' }))
      if (statSync(join(FIXTURES, folder, name)).isFile()) product.write(join(to, name), recorded(join(folder, name)));
  };
  copy('context-guard', product.stateFolder);
  copy('snapshots', product.snapshotsFolder);
  product.write(path, recorded('session.jsonl'));
  product.write(product.localSettings, recorded('settings.local.json'));
  // The record of a guarded file is named after its path.
  const guarded = join(product.stateFolder, 'guarded');
  renameSync(join(guarded, readdirSync(guarded)[0]), join(guarded, `${pathKey(product.localSettings)}.json`));
  cpSync(product.installation.bundle, join(product.stateFolder, 'bin/cli.cjs'));

  const summaryOf = async (file = path) => JSON.parse((await product.call(['summary', file, '--json'])).stdout);
  /** Runs the first command that 0.1.0 installed for an event. */
  const fire = (event, fields) => {
    const [{ command }] = JSON.parse(product.read(product.localSettings)).hooks[event][0].hooks;
    const input = { session_id: SESSION_ID, transcript_path: path, cwd: product.project, hook_event_name: event };
    return product.spawn('sh', ['-c', command], { input: JSON.stringify({ ...input, ...fields }) }).stdout;
  };
  return { ...product, recorded, summaryOf, fire };
}

describe('what version 0.1.0 stored', () => {
  it('keeps a deleted rule and a deleted dead end out of the summary, and no other', async () => {
    const { markdown } = await updatedMachine().summaryOf();
    assert.doesNotMatch(markdown, /global cache\.?”?$|rm -rf data/m);
    assert.match(markdown, /Never touch the vendor folder/);
    assert.match(markdown, /npm install moment/);
  });

  it("keeps a reworded line in the user's words alone", async () => {
    const { decisions } = await updatedMachine().summaryOf();
    const aboutDates = decisions.map(({ text }) => text).filter((text) => text.includes('UTC'));
    assert.deepEqual(aboutDates, [REWORDED]);
  });

  it('keeps an edited goal', async () => {
    assert.equal((await updatedMachine().summaryOf()).goal, GOAL);
  });

  it('delivers a waiting restore through the installed hook', () => {
    const { fire, recorded } = updatedMachine();
    const output = JSON.parse(fire('SessionStart', { source: 'clear', session_id: NEXT_SESSION }));
    assert.ok(output.hookSpecificOutput.additionalContext.includes(recorded('hand-off.md').trim()));
  });

  for (const [name, arrive] of Object.entries({
    'hand-off.md': (log, text) => log.prompt(text),
    'put-back.md': (log, text) => log.compaction().hookContext(text),
    'compact-command.md': (log, text) => log.compaction({ args: text.replace('/compact ', '') }),
  }))
    it(`is inherited by a session that opens with ${name}`, async () => {
      const { recorded, summaryOf, project, transcriptPath } = updatedMachine();
      const log = arrive(transcript({ cwd: project, sessionId: NEXT_SESSION }), recorded(name)).reply('Understood.');
      const { goal, markdown } = await summaryOf(log.appendTo(transcriptPath(NEXT_SESSION)));
      assert.equal(goal, GOAL);
      for (const words of [REWORDED, 'Never touch the vendor folder.', '→ CSV', 'That library is too large'])
        assert.ok(markdown.includes(words), words);
    });

  it('carries the edits through a compaction with the installed hooks', () => {
    const { fire } = updatedMachine();
    fire('PreCompact', { trigger: 'auto' });
    const { additionalContext } = JSON.parse(fire('SessionStart', { source: 'compact' })).hookSpecificOutput;
    assert.ok(additionalContext.includes(GOAL) && additionalContext.includes(REWORDED));
    assert.doesNotMatch(additionalContext, /global cache\.?”?$/m);
  });

  it('counts the installed hooks as healthy, and takes them out again', async () => {
    const { call, localSettings } = updatedMachine();
    assert.equal(JSON.parse((await call(['guard', 'status', '--json'])).stdout).isHealthy, true);
    await call(['guard', 'off']);
    assert.equal(existsSync(localSettings), false);
  });
});

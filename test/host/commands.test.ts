import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { transcriptPath } from '../../src/claude/projects';
import { until } from '../rig/until';
import { SESSION_ID, transcript } from '../support/transcript';

const RULE = 'Never log card numbers.';
const SECRET = 'sk-ant-api03-' + 'Zx9'.repeat(20);

describe('the extension', () => {
  const extension = vscode.extensions.all.find(({ id }) => id.endsWith('.context-guard'));
  const configDir = process.env.CLAUDE_CONFIG_DIR;
  const project = vscode.workspace.workspaceFolders[0].uri.fsPath;
  const folder = join(project, '.aura/snapshots');
  const run = (name, ...args) => vscode.commands.executeCommand(`contextGuard.${name}`, ...args);
  const dated = () => readdirSync(folder).filter((name) => name.startsWith('SNAPSHOT-'));
  const set = (name, value) => vscode.workspace.getConfiguration('contextGuard').update(name, value, true);

  /** What the user was last told: every message is also written to the output channel. */
  async function untilLogged(expected) {
    const logs = () => vscode.workspace.textDocuments.filter(({ uri }) => uri.scheme === 'output');
    const text = await until(async () => {
      // An older editor does not show a channel that has only just been made.
      if (logs().length === 0) await run('showLog');
      return logs()
        .map((log) => log.getText())
        .find((all) => expected.test(all));
    });
    assert.doesNotMatch(text, /^\s+at /m);
  }

  beforeEach(() => vscode.env.clipboard.writeText('untouched'));

  it('activates by itself, and writes nothing while there is no session', async () => {
    await until(() => extension.isActive);
    await run('compactSession');
    await untilLogged(/No Claude Code session was found/);
    assert.equal(await vscode.env.clipboard.readText(), 'untouched');
    assert.ok(!readdirSync(configDir).includes('context-guard'));
    assert.deepEqual(readdirSync(project), []);
  });

  it('registers every command of its manifest', async () => {
    const registered = await vscode.commands.getCommands();
    const declared = extension.packageJSON.contributes.commands.map(({ command }) => command);
    assert.deepEqual(
      declared.filter((command) => !registered.includes(command)),
      [],
    );
  });

  it('has a keybinding that no other command has', async () => {
    const defaults = await vscode.workspace.openTextDocument(
      vscode.Uri.parse('vscode://defaultsettings/keybindings.json'),
    );
    const users = defaults.getText().match(/"key": "(ctrl\+shift\+alt|shift\+alt\+cmd)\+k[" ].*/g);
    for (const user of users) assert.match(user, /contextGuard\.compactSession/);
  });

  for (const [name, content, cause] of [
    ['missing', undefined, /missing\.jsonl: it does not exist/],
    ['empty', '', /empty\.jsonl is empty/],
    ['foreign', '{"id":1}\n', /foreign\.jsonl is not a Claude Code transcript/],
  ]) {
    it(`names the cause for a file that is ${name}`, async () => {
      const path = join(configDir, `${name}.jsonl`);
      if (content !== undefined) writeFileSync(path, content);
      await run('compactSession', vscode.Uri.file(path));
      await untilLogged(cause);
      assert.equal(await vscode.env.clipboard.readText(), 'untouched');
    });
  }

  describe('with a session', () => {
    const session = transcript({ cwd: project });
    const file = transcriptPath(configDir, project, SESSION_ID);
    before(() => {
      session.prompt(`Add receipts by email. ${RULE} Always use the key ${SECRET} for it.`);
      session.edit('src/receipt.ts').reply().appendTo(file);
    });

    it('still copies the summary when the snapshot cannot be saved', async () => {
      writeFileSync(join(project, '.aura'), 'in the way');
      await run('compactSession');
      assert.match(await vscode.env.clipboard.readText(), /^\/compact ## Session state/);
      await untilLogged(/no snapshot was saved\. Cannot write .*a file stands where a folder should be/);
      rmSync(join(project, '.aura'));
    });

    it('copies and saves a redacted summary, once for one compaction', async () => {
      await run('compactSession');
      await run('compactSession');
      assert.equal(dated().length, 1);
      for (const text of [await vscode.env.clipboard.readText(), readFileSync(join(folder, 'current.md'), 'utf8')])
        assert.ok(text.includes(RULE) && text.includes('[REDACTED]') && !text.includes(SECRET));
    });

    it('compacts with the text as it stands in the review', async () => {
      await run('reviewSummary');
      const editor = await until(
        () => vscode.window.activeTextEditor?.document.getText().includes(RULE) && vscode.window.activeTextEditor,
      );
      const start = editor.document.getText().lastIndexOf(RULE);
      const range = new vscode.Range(
        editor.document.positionAt(start),
        editor.document.positionAt(start + RULE.length),
      );
      await editor.edit((edit) => edit.replace(range, 'Card numbers stay out of every log.'));
      await run('compactSession');
      assert.match(await vscode.env.clipboard.readText(), /Card numbers stay out of every log/);
    });

    it('does not take a review that was left open for the present state, but keeps its edits', async () => {
      session.prompt('Never send a receipt twice.').reply().appendTo(file);
      await run('compactSession');
      const copied = await vscode.env.clipboard.readText();
      assert.ok(
        copied.includes('Never send a receipt twice.') && copied.includes('Card numbers stay out of every log.'),
      );

      await run('reviewSummary');
      const shown = vscode.window.activeTextEditor.document.getText();
      assert.ok(shown.includes('Never send a receipt twice.') && shown.includes('Card numbers stay out of every log.'));
      await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    });

    describe('with a review open', () => {
      let editor: vscode.TextEditor;
      const type = (text: string, range = new vscode.Range(0, 0, 0, 0)) =>
        editor.edit((edit) => edit.replace(range, text));
      beforeEach(async () => {
        await run('reviewSummary');
        editor = vscode.window.activeTextEditor;
      });
      afterEach(() => vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor'));

      it('does not take for deleted what another window has offered since the typing began', async () => {
        const LATER = 'Never log customer emails.';
        await type('My notes\n');
        await run('saveSnapshot');
        session.prompt(LATER).reply().appendTo(file);
        const offered = join(dirname(editor.document.uri.fsPath), 'offered.json');
        const review = JSON.parse(readFileSync(offered, 'utf8'));
        const markdown = review.markdown.replace('**Decisions made:**', `$&\n  - ${LATER}`);
        writeFileSync(offered, JSON.stringify({ ...review, markdown, time: new Date().toISOString() }));
        await run('compactSession');
        assert.ok((await vscode.env.clipboard.readText()).includes(LATER));
      });

      it('does not compact with a text that was emptied', async () => {
        const before = readFileSync(join(folder, 'current.md'), 'utf8');
        await type('', new vscode.Range(0, 0, editor.document.lineCount, 0));
        await vscode.env.clipboard.writeText('Mine');
        await run('compactSession');
        assert.deepEqual(
          [await vscode.env.clipboard.readText(), readFileSync(join(folder, 'current.md'), 'utf8')],
          ['Mine', before],
        );
      });
    });

    it('saves the snapshot of a transcript from another machine in the workspace', async () => {
      const foreign = transcript({ cwd: join(project, 'not/here'), sessionId: 'elsewhere' })
        .prompt('Tune the importer')
        .reply();
      await run('saveSnapshot', vscode.Uri.file(foreign.appendTo(join(configDir, 'elsewhere.jsonl'))));
      assert.match(readFileSync(join(folder, 'current.md'), 'utf8'), /Tune the importer/);
      assert.deepEqual(readdirSync(project), ['.aura']);
      await run('saveSnapshot');
    });

    it('restores a snapshot, and copies another as /compact', async () => {
      mkdirSync(folder, { recursive: true });
      const path = join(folder, 'recovery.md');
      writeFileSync(
        path,
        '# AuraKit Snapshot\n- Original Request: add a login page\n\n## Key Decisions\n- Keep the token in a cookie\n',
      );
      const before = readFileSync(join(folder, 'current.md'), 'utf8');
      await run('restoreSnapshot', vscode.Uri.file(path));
      assert.equal(readFileSync(join(folder, 'current.md'), 'utf8'), readFileSync(path, 'utf8'));
      assert.match(await vscode.env.clipboard.readText(), /^Hand-off[^]*Keep the token in a cookie/);

      const kept = dated().find((name) => readFileSync(join(folder, name), 'utf8') === before);
      await run('copySnapshotAsCompact', vscode.Uri.file(join(folder, kept)));
      assert.match(await vscode.env.clipboard.readText(), /^\/compact [^]*Add receipts by email/);
    });

    it('lets go of the session when the config folder is set to another', async () => {
      await set('configFolder', join(configDir, 'another'));
      await vscode.env.clipboard.writeText('Mine');
      await run('compactSession');
      await set('configFolder', undefined);
      await untilLogged(/No Claude Code session was found.* somewhere other than .*another/);
      assert.equal(await vscode.env.clipboard.readText(), 'Mine');
    });

    it('follows the language setting, and leaves it for the hooks', async () => {
      await set('language', 'es');
      await until(() => readFileSync(join(configDir, 'context-guard/preferences.json'), 'utf8').includes('"es"'));
      await run('startFresh');
      assert.match(await vscode.env.clipboard.readText(), /## Estado de la sesión\n- \*\*Objetivo:\*\* Add receipts/);
      await set('language', undefined);
    });
  });
});

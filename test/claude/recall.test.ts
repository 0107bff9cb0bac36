import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { dirname, join } from 'node:path';
import { textOf } from '../rig/mock-api';
import { until } from '../rig/until';
import { transcript } from '../support/transcript';
import { useClaude } from './guarded';

const FINDING = 'The walrus feeder listens on port 48213';

describe('the search that our text tells Claude of', () => {
  const claude = useClaude();

  /** A guarded chat in which Claude has said something that no summary keeps. Its config folder's path has a space. */
  async function begin(variables = {}) {
    const installed = claude.install();
    const configDir = join(installed.home, 'my config');
    const env = { ...installed.env, CLAUDE_CONFIG_DIR: configDir, ...variables };
    const cli = (...args: string[]) => installed.cli(args, { env });
    const settings = JSON.stringify({ permissions: { allow: ['Bash(npm test)'] } }, null, 4);
    installed.write(installed.localSettings, settings);
    cli('guard', 'on');
    const chat = claude.chatAsking({ ...installed, env });
    claude.api.queue('turn', { text: `${FINDING}.` });
    const { session_id: id } = await chat.send('Build the invoice export.');
    await chat.send('Thanks.');
    await chat.send('Go on.');

    /** The command as the next request names it. */
    async function advisedCommand() {
      await chat.send('Go on.');
      const { text } = claude.api.requests('turn').at(-1);
      claude.holdsNone(text, [FINDING]);
      return /Run `(.+ recall) WORDS`/.exec(text)[1];
    }
    /** Has Claude run a command, and gives what the next request tells of it. */
    async function run(command: string) {
      claude.api.queue('turn', { tools: [{ name: 'Bash', input: { command } }] });
      const { permission_denials } = await chat.send('Look it up.');
      const { messages } = claude.api.requests('turn').at(-1).body;
      return {
        isAllowed: permission_denials.length === 0,
        output: textOf(messages.findLast(({ role }) => role === 'user')),
      };
    }
    return { ...installed, configDir, settings, cli, chat, id, advisedCommand, run };
  }

  it('runs unasked after a compaction, finds what was lost and never itself, and goes with the guard', async () => {
    const { chat, advisedCommand, run, cli, read, localSettings, settings } = await begin();
    await chat.send('/compact');
    const recall = await advisedCommand();
    for (let round = 0; round < 2; round++) {
      const { isAllowed, output } = await run(`${recall} walrus feeder`);
      assert.ok(isAllowed);
      claude.holdsOnce(output, [FINDING, '── ']);
    }
    assert.match((await run(`${recall} keywords guess`)).output, /^Nothing in session \w{8} matches/);
    cli('guard', 'off');
    assert.equal(read(localSettings), settings);
  });

  it("keeps to the project where the user has named the transcripts' folder", async () => {
    const { chat, id, advisedCommand, run, cli, configDir, root, read } = await begin({
      CLAUDE_CODE_PROJECT_DIR_NAME: 'work',
    });
    await chat.send('/compact');
    assert.ok(read(join(configDir, 'projects/work', `${id}.jsonl`)).includes(FINDING));
    assert.match(read('.aura/snapshots/current.md'), /invoice export/);
    const sessionId = randomUUID();
    transcript({ cwd: join(root, 'other'), sessionId })
      .prompt('The walrus feeder of another project')
      .appendTo(join(configDir, 'projects/work', `${sessionId}.jsonl`));
    assert.match(cli('summary').stdout, /invoice export/);
    const recall = await advisedCommand();
    const { output } = await run(`${recall} --all walrus feeder`);
    claude.holdsOnce(output, [FINDING]);
    claude.holdsNone(output, ['another project']);
    assert.match((await run(`${recall} --session ${sessionId} walrus`)).output, /recall reads no others/);
  });

  it('reaches the earlier session after /clear with a hand-off', async () => {
    const { chat, id, advisedCommand, run, cli } = await begin();
    await until(() => cli('recall', 'walrus').stdout.includes(FINDING));
    assert.equal(cli('handoff', id).code, 0);
    await chat.send('/clear');
    const { isAllowed, output } = await run(`${await advisedCommand()} walrus feeder`);
    assert.ok(isAllowed);
    claude.holdsOnce(output, [FINDING, `--session ${id}`]);
  });

  it("does not reach another project's transcript unasked", async () => {
    const { chat, advisedCommand, run, root, configDir, write } = await begin();
    const [cwd, sessionId] = [dirname(write(join(root, 'other/a.txt'), '')), randomUUID()];
    const path = transcript({ cwd, sessionId })
      .prompt('The walrus is called Confidential.')
      .appendTo(join(configDir, 'projects', cwd.replace(/[^A-Za-z0-9]/g, '-'), `${sessionId}.jsonl`));
    await chat.send('/compact');
    const recall = await advisedCommand();

    for (const flags of [`walrus --session '${path}'`, `walrus --session ${sessionId}`, `--line 1 --session '${path}'`])
      assert.match((await run(`${recall} ${flags}`)).output, /does not name one session of/);
    assert.match((await run(`${recall} walrus --all`)).output, /Sessions searched: 1\./);
    for (const prefix of [
      'CLAUDE_CODE_SESSION_ID=',
      `CLAUDE_CODE_SESSION_ID=${sessionId}`,
      'unset CLAUDE_CODE_SESSION_ID;',
    ])
      assert.equal((await run(`${prefix} ${recall} walrus --session '${path}'`)).isAllowed, false, prefix);
    claude.holdsNone(claude.api.requests('turn').at(-1).text, ['Confidential']);
  });
});

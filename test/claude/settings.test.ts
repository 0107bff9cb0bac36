import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { STRICT_SETTINGS } from '../../src/claude/settings-types';
import { askForMistakes } from '../../src/claude/settings-verdict';
import { recallCommand } from '../../src/guard/recall-rule';
import { loadSetup } from '../../src/session/setup';
import { useClaude } from './guarded';

describe('the guard is said to work exactly when Claude Code runs its hooks', () => {
  const claude = useClaude();

  const CASES = [
    [true, { theme: 7, permissions: { allow: [3] } }],
    [false, { disableAllHooks: true }],
    [true, { env: { CLAUDE_CODE_SIMPLE: '1' } }],
    [false, {}, { env: { CLAUDE_CODE_SIMPLE: '1' } }],
    [false, {}, { env: { CLAUDE_CODE_SAFE_MODE: '1' } }],
    [true, { disableAllHooks: false }, { disableAllHooks: true }],
    [true, {}, { disableAllHooks: true, model: 5 }],
    [false, { cleanupPeriodDays: '30' }],
    [false, { permissions: { defaultMode: 'always' } }],
    [false, { statusLine: { type: 'command' } }],
  ] as const;
  for (const [works, settings, claudeSettings = {}] of CASES) {
    it(`with ${JSON.stringify(settings)} in its file, and ${JSON.stringify(claudeSettings)} in the user's`, async () => {
      const product = claude.guarded({ claudeSettings });
      const guarded = JSON.parse(product.read(product.localSettings));
      product.write(product.localSettings, JSON.stringify({ ...guarded, ...settings }));
      const claimed = JSON.parse(product.cli(['guard', 'status', '--json']).stdout).works;
      assert.deepEqual([claude.api.requests(), product.transcripts()], [[], []]);

      await claude.chat(product).send('Go on.');
      const hasRun = existsSync(join(product.stateFolder, 'context-size'));
      assert.deepEqual([claimed, hasRun], [works, works]);
    });
  }

  it('and each type that we check ourselves is one that it insists on', async () => {
    const keys = Object.keys(STRICT_SETTINGS);
    const mistyped = Object.fromEntries(keys.map((key) => [key, key === 'cleanupPeriodDays' ? '30' : 7]));
    const mistakes = await askForMistakes(await claude.install().setup(), mistyped);
    assert.deepEqual(mistakes.map((mistake) => mistake.split(':')[0]).sort(), keys.sort());
  });

  it('and asking it runs no program that the settings name', async () => {
    const product = claude.install();
    const command = `touch '${product.root}/ran'`;
    const hooks = { SessionStart: [{ hooks: [{ type: 'command', command }] }] };
    const settings = { apiKeyHelper: command, otelHeadersHelper: command, hooks };
    assert.deepEqual(await askForMistakes(await product.setup(), settings), []);
    assert.equal(existsSync(join(product.root, 'ran')), false);
  });
});

describe("the guard's permission rule", () => {
  const claude = useClaude();

  it('lets Claude run recall unasked, and nothing else of the launcher, in a config folder with an awkward name', async () => {
    const installed = claude.install();
    const env = { ...installed.env, CLAUDE_CONFIG_DIR: join(installed.home, "Zoë's $HOME (old) folder") };
    installed.cli(['guard', 'on'], { env });
    const recall = await recallCommand(await loadSetup(env));
    const chat = claude.chatAsking({ ...installed, env });
    const isAllowed = async (command) => {
      claude.api.queue('turn', { tools: [{ name: 'Bash', input: { command } }] });
      return (await chat.send('Go on.')).permission_denials.length === 0;
    };
    const launcher = recall.replace(/ recall$/, '');
    for (const command of [`${recall} invoice export`, `${recall} --line 12`]) assert.ok(await isAllowed(command));
    for (const command of [`${launcher} guard off`, `${launcher} run -- ls`, `${recall} x; ${launcher} guard off`])
      assert.equal(await isAllowed(command), false, command);
  });
});

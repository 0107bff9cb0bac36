import assert from 'node:assert/strict';
import { startsConversation } from '../../src/claude/command-line';
import { runClaude } from '../rig/claude-code';
import { createSandbox } from '../rig/sandbox';

describe("Claude Code's own commands", () => {
  it('are not taken for a session, but for the one that opens one', async () => {
    const { stdout } = await runClaude(createSandbox(), ['--help']);
    const names = stdout
      .split('Commands:')[1]
      .match(/(?<=^ {2})\S+/gm)
      .flatMap((name) => name.split('|'));
    assert.deepEqual(
      names.filter((name) => startsConversation(`claude ${name}`)),
      ['attach'],
    );
  });
});

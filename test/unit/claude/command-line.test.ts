import assert from 'node:assert/strict';
import { startsConversation } from '../../../src/claude/command-line';

describe('a line typed into a shell', () => {
  const conversations = [
    'claude',
    'DEBUG=1 ~/bin/claude --resume',
    'claude "please update the docs"',
    "claude 'why does mkdir -p fail in the plugin folder'",
    'claude --worktree auth',
    'claude attach billing',
  ];
  const others = [
    'claude update',
    'claude auth login',
    'claude setup-token; ls',
    'claude --bg "fix it"',
    'claude -p "say hello"',
    `claude "it's late" --print`,
    'claudette',
    'echo claude',
  ];

  for (const line of conversations) it(`starts a conversation: ${line}`, () => assert.ok(startsConversation(line)));
  for (const line of others) it(`starts none: ${line}`, () => assert.ok(!startsConversation(line)));
});

import assert from 'node:assert/strict';
import { startsConversation } from '../../../src/claude/command-line';

describe('a line typed into a shell', () => {
  const conversations = [
    'claude',
    'DEBUG=1 ~/bin/claude --resume',
    'claude "please update the docs"',
    "claude 'why does mkdir -p fail in the plugin folder'",
  ];
  const others = ['claude update', 'claude -p "say hello"', `claude "it's late" --print`, 'claudette', 'echo claude'];

  for (const line of conversations) it(`starts a conversation: ${line}`, () => assert.ok(startsConversation(line)));
  for (const line of others) it(`starts none: ${line}`, () => assert.ok(!startsConversation(line)));
});

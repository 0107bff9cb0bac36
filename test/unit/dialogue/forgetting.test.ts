import assert from 'node:assert/strict';
import { repeatsEarlierWords } from '../../../src/dialogue/forgetting';

describe('repeatsEarlierWords', () => {
  const complaints = [
    'I already told you: no new dependencies',
    'I’VE ALREADY TOLD YOU to use pnpm',
    'No, I told you not to touch the schema.',
    'I told you to use tabs',
    "I said don't mock the database",
    'As I said before, the port is 8080',
    'We already decided on SQLite.',
    'We agreed not to use an ORM, remember?',
    "Didn't I tell you to keep the old API?",
    'How many times do I have to say it?',
    'You keep forgetting the lock file',
    'Sorry, but I already told you that we use tabs',
    'I already told you, if I say stop, you stop',
    'ya te dije que no uses npm',
    'Te he dicho que no toques el esquema',
    'Ya habíamos quedado en usar SQLite',
    '¿Cuántas veces te lo tengo que decir?',
    'Já te falei para usar pnpm',
    '아까 말했잖아',
    '스키마는 건드리지 말라고 했잖아요',
    '몇 번을 말해야 돼?',
    'さっきも言ったけど、npmは使わないで',
    'タブを使ってと言ったよね',
  ];
  for (const text of complaints) it(`hears ${JSON.stringify(text)}`, () => assert.ok(repeatsEarlierWords(text)));

  const others = [
    'As I said in the issue, the port is 8080',
    'I already said in the ticket that it is optional',
    'as I said, nice work',
    'Show a warning on "I already told you"',
    "Add 'ya te dije' to the list",
    'Match `I already told you` too',
    'Look:\n```\nI already told you\n```',
    'The customer wrote:\n> I already told you my address',
    'Detect when a user says I already told you',
    'Sorry, I told you the wrong port',
    'I know I told you to use tabs, but use spaces here',
    'I already told the team about it',
    'I just said that to explain the background',
    'How many times do I need to call init?',
    'How many times should I retry the request?',
    'Thanks, that is what I told you to do',
    'We already decided on the name with the client, so go ahead',
    'Como te dije en el ticket, es opcional',
    'Ya te diré cuál prefiero',
    'Já falei com o time sobre isso',
    'Já pedi acesso ao servidor',
    '이슈에서 말했잖아요',
    '네가 된다고 했잖아',
    '「さっきも言った」を検出して',
    'ビルドはうまくいったよね',
  ];
  for (const text of others) it(`lets ${JSON.stringify(text)} pass`, () => assert.ok(!repeatsEarlierWords(text)));
});

import assert from 'node:assert/strict';
import { assertEach } from '../../support/summary';
import { transcript } from '../../support/transcript';
import { after, begun, read, TASK } from './read';

describe('a rule, in each language', () => {
  for (const [kind, rules] of Object.entries({
    'that is put as a question': [
      'Could you stop adding co-author lines?',
      'write the test first, is it a small change?',
      '¿Puedes no tocar las migraciones?',
      'Pode parar de adicionar comentários?',
      '주석을 달지 말아 줄래?',
      'コメントを書かないでもらえますか？',
    ],
    'to ask first': [
      'check with me before you push',
      'Pregúntame antes de borrar archivos.',
      'Me pergunte antes de apagar arquivos.',
      '푸시하기 전에 꼭 물어봐',
      'pushする前に必ず確認して',
    ],
    'on the language': [
      'Answer in Korean.',
      'Responde siempre en español.',
      'Responda em português.',
      '커밋 메시지는 한국어로 작성해줘.',
      'コミットメッセージは英語で書いてください。',
    ],
    'that forbids': [
      "Don't work on main.",
      'No instales dependencias nuevas.',
      'Não mexe no banco de produção.',
      '테스트 없이 커밋하지마',
      'mainに直接pushするな',
    ],
  }))
    it(`${kind} is quoted`, () => {
      for (const rule of rules) assert.deepEqual(after(rule).rules, [`“${rule}”`]);
    });

  it('stays whole when it is wrapped', () => {
    for (const rule of [
      'The queue is shared with payroll, so you should never\r\npurge it from a script.',
      'La base de datos es compartida, así que por favor no\nuses la cuenta de administrador.',
      'O banco é compartilhado, então por favor não\nuse a conta de administrador.',
      '스테이징 데이터베이스는 공유되고 있으니,\n관리자 계정은 사용하지 마세요.',
      'ステージングのデータベースは共有なので、\n管理者アカウントは使わないでください。',
    ])
      assert.deepEqual(after(rule).rules, [`“${rule.replace(/\r?\n/, ' ')}”`]);
  });

  it('is none if it was only for the moment', () => {
    for (const prompts of [
      ["Don't push for now.", 'Go ahead and push.'],
      ['No hagas commit todavía.', 'Ya puedes hacer commit.'],
      ['Não faça commit ainda.', 'Agora pode fazer o commit.'],
      ['아직 커밋하지 마세요.', '이제 커밋해도 돼요.'],
      ['まだコミットしないでください。', 'もうコミットしていいよ。'],
    ])
      assert.deepEqual(after(...prompts).lasting, [], prompts[0]);
  });

  it("that leans on Claude's question is quoted with it", () => {
    const log = begun().prompt('hm').reply('Want me to merge the branch and tag it?').prompt("I'll do that myself.");
    assertEach(read(log).rules, /^“I'll do that myself\.” \(Claude: “Want me to merge the branch/);
  });
});

describe('neither a decision nor the goal, in each language', () => {
  for (const [kind, prompts] of Object.entries({
    'a pasted review': [
      'The reviewer wrote:\n\nAlways use prepared statements. Rewrite the query builder.',
      'Aquí está la revisión:\n\nNunca concatenes cadenas en las consultas. Usa sentencias preparadas.',
      'Segue o review:\n\nNunca concatene strings nas consultas. Utilize prepared statements.',
      '리뷰 내용입니다:\n\n쿼리에 문자열을 이어 붙이지 마세요.',
      'レビューの内容です：\n\nクエリで文字列を連結しないでください。',
    ],
    'a request to go on': [
      'carry on with what you were doing',
      'Sigue con lo anterior',
      'Continue de onde parou',
      '하던 작업 계속해줘',
      'さっきの続きをお願いします',
    ],
    'a question in passing': [
      'why do you always run the linter',
      '¿Entonces necesitamos una licencia de pago?',
      'Então precisamos de uma licença paga?',
      '그럼 유료 라이선스가 필요한 거야?',
      '有料ライセンスが必要なの？',
    ],
    'a remark on a fault': [
      'It always fails on CI.',
      'Siempre falla en CI.',
      'Não funciona ainda.',
      '항상 에러가 나요',
      '動かないです',
    ],
  }))
    it(`is ${kind}`, () => {
      for (const prompt of prompts) assert.deepEqual(after(prompt), { lasting: [], rules: [], goal: TASK }, prompt);
    });

  it("is Claude's narration", () => {
    for (const words of [
      "Let me use a cursor because it's simpler to read.",
      'Voy a crear un script de instalación porque hace falta.',
      'Vou criar um script de instalação porque precisamos.',
      '설치 스크립트가 필요하기 때문에 만들어 보겠습니다.',
      'インストールスクリプトが必要なので作成します。',
    ])
      assert.deepEqual(read(begun().prompt('ok').say(words).reply()).lasting, [], words);
  });
});

describe('a message that Claude carried out', () => {
  const reworked = (words) => read(begun().prompt(words).edit('src/export.ts', 'a', 'b').reply()).lasting;

  it('is no decision if it only asked for more work', () => {
    assert.deepEqual(reworked('can we also add the currency to the debug log?'), []);
  });

  it('is one if it dictated a wording', () => {
    assertEach(reworked('the header says "Total due", make that "Amount payable"'), /"Amount payable"/);
  });

  it("is one with the user's own idea, if it agreed to that", () => {
    const log = begun()
      .prompt('What if we stream the invoice rows to disk?')
      .reply('To stream the rows to disk would halve the memory.')
      .prompt("ok, let's do this")
      .edit('src/stream.ts');
    assertEach(read(log).lasting, /^The user proposed “What if we stream .*said “ok, let/);
  });

  it('is none if it was a bare yes to an errand', () => {
    const log = begun().prompt('hm').reply('Shall I restart the billing container on port 80?').prompt('yes');
    assert.deepEqual(read(log.bash('docker restart billing').reply()).lasting, []);
  });
});

describe("Claude's dead end", () => {
  it('is listed once for a turn, in its last words', () => {
    const log = begun()
      .prompt('go on')
      .say("The billing package can't import the mailer (circular).")
      .reply("The mailer imports billing, so billing can't import the mailer package.");
    assertEach(read(log).lasting, /^The mailer imports billing/);
  });
});

describe('what no longer stands by itself', () => {
  it("is Claude's word that a file does not work, once that file was changed", () => {
    const log = begun().prompt('hm').reply("The nightly job doesn't work because `cron.yml` has no schedule.");
    assertEach(read(log).lasting, /nightly job/);
    assert.deepEqual(read(log.prompt('fix it').edit('.ci/cron.yml').reply()).lasting, []);
  });

  it('is a ban on "this change", without the call that it refused', () => {
    const edit = { file_path: '/project/src/tax.ts', old_string: 'a', new_string: 'b' };
    const log = begun().prompt('go on').refused('Edit', edit, "don't make this change here");
    assertEach(read(log).lasting, /^The user refused an edit to `src\/tax.ts`: “don't make this change here”/);
  });
});

describe('an approved plan', () => {
  it('with no numbered headings is listed with its first numbered list', () => {
    const plan = '# Split the exporter\n\n1. Move the query\n2. Add a writer\n\n## Checks\n\n1. Run the tests';
    assertEach(read(begun().tool('ExitPlanMode', { plan })).lasting, /” \(Move the query; Add a writer\)$/);
  });

  it("gives a step its own first sentence, and none of the next section's", () => {
    const plan = [
      '# Split the exporter',
      '## Changes',
      '### 1. Move the query',
      'It goes to `queries.ts`. Nothing else changes.',
      '### 2. Add a writer',
      '```ts\nexport function write() {}\n```',
      '## Checks',
      '- Run the tests',
    ].join('\n\n');
    assertEach(
      read(begun().tool('ExitPlanMode', { plan })).lasting,
      /” \(Move the query: It goes to `queries.ts`.; Add a writer\)$/,
    );
  });
});

describe('the goal, as the talk goes on', () => {
  const worked = (log, path) => log.edit(path).reply();

  it('leaves an opening errand for the first real request', () => {
    const log = transcript().prompt('switch to the billing branch').bash('git switch billing').reply();
    const request = 'hm, the invoice totals ignore the discount column';
    assert.equal(read(worked(log.prompt(request), 'src/totals.ts')).goal, request);
  });

  it('stays through a remark that led to a change elsewhere', () => {
    const log = worked(begun().prompt('technically the third argument there is a timezone offset'), 'src/dates.ts');
    assert.ok(read(log).goal.startsWith(`${TASK} Latest request:`));
  });

  it('names no request that says nothing by itself, or that the talk has left behind', () => {
    assert.equal(read(worked(begun().prompt("let's fix it"), 'src/export.ts')).goal, TASK);
    const log = worked(begun().prompt('Make it use semicolons too'), 'src/export.ts');
    for (const question of ['why is that?', 'is it fast?', 'are you sure?']) log.prompt(question).reply();
    assert.equal(read(log).goal, TASK);
  });

  it('leaves out the words that only lead into a paste', () => {
    const log = transcript().prompt('Find out why the invoice export hangs. This is the trace:\n```\nat main\n```');
    assert.equal(read(log).goal, 'Find out why the invoice export hangs.');
  });
});

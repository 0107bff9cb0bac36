import assert from 'node:assert/strict';
import { assertEach } from '../../support/summary';
import { transcript } from '../../support/transcript';
import { after, begun, read, TASK } from './read';

describe('a request for work', () => {
  it('is no rule, however it is stressed', () => {
    for (const words of [
      'make sure to tick off the checklist and upload the report',
      'Now we must redo the landing page and the pricing table.',
      'Can you make sure the exporter handles empty months?',
      'use the deploy skill to ship the exporter',
      'now we should add a download button',
      'Hay que actualizar la portada y la tabla de precios.',
      'Certifique-se de atualizar a tabela de preços.',
    ])
      assert.deepEqual(after(words).lasting, [], words);
  });

  it('is one if it recurs, forbids, or says how things must be', () => {
    for (const words of [
      'Make sure to add a changelog entry for every fix.',
      'be sure to never log card numbers',
      'We must not round the tax amounts.',
      'Invoice numbers must stay sequential.',
      'Hay que pasar el linter antes de cada entrega.',
    ])
      assert.deepEqual(after(words).rules, [`“${words}”`]);
  });

  it('is no decision if the goal opens with it', () => {
    for (const words of ['I think we should redo the pricing table.', 'use the audit skill on the payments folder']) {
      const { goal, lasting } = read(transcript().prompt(words).edit('src/pricing.ts').reply());
      assert.deepEqual([goal, lasting], [words, []]);
    }
  });

  it('keeps the choices that come with it, and stays whole in the goal', () => {
    const words = 'We should redo the pricing table. Yearly prices should come first.';
    const { goal, lasting } = read(transcript().prompt(words).edit('src/pricing.ts').reply());
    assert.deepEqual([goal, lasting], [words, ['“Yearly prices should come first.”']]);
  });

  it('keeps only the sentence that says how', () => {
    for (const how of ['Be sure to follow the ledger naming scheme.', 'Use tabs instead of commas.'])
      assert.deepEqual(after(`Can you add a totals row? ${how}`).lasting, [`“${how}”`]);
  });

  it('keeps what it asks for when it is too long for the goal', () => {
    const words = `The pricing page is dated. ${'Visitors often get lost there. '.repeat(20)}We should fold the tiers into tabs.`;
    assert.equal(
      read(transcript().prompt(words)).goal,
      'The pricing page is dated. We should fold the tiers into tabs.',
    );
  });
});

describe('no decision', () => {
  const answered = (question, options, answer, log = begun()) => read(log.ask(question, options, answer)).lasting;

  it('is a sentence whose "it" is never named', () => {
    const words = `${'The page has been online for years. '.repeat(12)}It looks pale. We should make it bolder.`;
    assert.deepEqual(after(words).lasting, []);
    assert.deepEqual(after('Never do that again.').lasting, []);
    assertEach(after("This ledger schema is frozen. Don't touch it.").rules, /touch it.*ledger schema/);
  });

  it('is an answer on how to go on, unless it chooses something', () => {
    const question = 'The draft is written. Shall we continue?';
    assert.deepEqual(answered(question, { Stop: '' }, 'left some remarks, have a look'), []);
    assert.deepEqual(answered('Open the diff for review?', { 'Yes, open it': '' }, 'Yes, open it'), []);
    assertEach(answered(question, { Stop: '' }, 'amounts should be in cents'), /in cents/);
  });

  it('is what the user meant by a question, unlike what they meant by a request', () => {
    const meant = (prompt) => answered('Do you mean credit notes?', { Refunds: '' }, 'Refunds', begun().prompt(prompt));
    assert.deepEqual(meant('are reversals covered?'), []);
    assertEach(meant('Cover reversals too.'), /→ Refunds/);
  });

  it('is a status report with an aside', () => {
    const report = 'Exporter wired up, checklist ticked (left the retry box open since nobody tried it).';
    assert.deepEqual(read(begun().prompt('ok').reply(report)).lasting, []);
  });
});

describe('the decisions that Claude lists as such', () => {
  const listed = (title) =>
    read(begun().prompt('ok').reply(`${title}\n- One CSV per tenant, zipped\n\nFiles:\n- the tenant zip writer`))
      .lasting;

  it('are kept, without what follows them', () => {
    for (const title of ['## Key decisions', '**Decisions made:**', '### 주요 결정 사항'])
      assert.deepEqual(listed(title), ['One CSV per tenant, zipped']);
  });

  it('are not those that are still open', () => assert.deepEqual(listed('## Decisions needed'), []));
});

describe('a ban that is lifted in other words', () => {
  it('does not stand alone', () => {
    for (const pair of [
      ['Never run the load tests, the build box is busy with them.', 'The box is idle, so load tests are fine now.'],
      ['Do not run the browser tests.', 'The browser tests can be run again.'],
      ['Nunca ejecutes las migraciones.', 'Ya se pueden ejecutar las migraciones.'],
      ['부하 테스트는 실행하지 마세요.', '이제 부하 테스트 돌려도 돼요.'],
    ])
      assert.deepEqual(
        after(...pair).rules,
        pair.map((words) => `“${words}”`),
      );
  });
});

describe('the goal, once its work is committed', () => {
  const committed = () => begun().prompt('commit').bash('git commit -am Export').reply();

  it('gives way to the next work, even before its first edit', () => {
    const words = 'now we should show the delivery date on the order screen';
    assert.equal(read(committed().prompt(words).calls(6)).goal, words);
    assert.equal(
      read(committed().prompt('/spec coupon stacking').write('specs/coupons.md')).goal,
      '/spec coupon stacking',
    );
  });

  it('stays through more work on its files', () => {
    const words = 'Add the tenant currency to each invoice row';
    assert.equal(read(committed().prompt(words).edit('src/export.ts')).goal, `${TASK} Latest request: “${words}”`);
  });
});

describe('a later request', () => {
  const STEP = 'Also print the tenant currency and the tax rate.';
  const stepped = () => begun().prompt(STEP).edit('src/export.ts').reply();

  it('that changed files outlasts chores and questions, and is then not called the latest', () => {
    const log = stepped();
    for (const words of ['why is that?', 'is it fast?', 'are you sure?', 'push']) log.prompt(words).reply();
    assert.equal(read(log).goal, `${TASK} Later request: “${STEP}”`);
  });

  it('is followed by a question that Claude is looking into', () => {
    const question = 'why do archived tenants get duplicate rows?';
    assert.equal(
      read(stepped().prompt(question).calls(6)).goal,
      `${TASK} Later request: “${STEP}” Latest request: “${question}”`,
    );
  });
});

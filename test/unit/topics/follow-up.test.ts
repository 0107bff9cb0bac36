import assert from 'node:assert/strict';
import { isFollowUp } from '../../../src/topics/follow-up';

const judge = (text, fields = {}) => isFollowUp({ kind: 'prompt', source: 'typed', text, pasted: [], ...fields });
const TRACE = "TypeError: Cannot read properties of undefined (reading 'cart')\n    at total (src/basket.ts:12:5)";

describe('isFollowUp', () => {
  const followUps = [
    ...['yes', 'Continue.', 'go ahead', 'sounds good, thanks!', '2', 'option B', 'yes, use Postgres', 'try again'],
    ...['now commit', 'push it', 'commit the fixes and open a PR', 'run the tests', 'fix it', 'now add tests for it'],
    ...["still doesn't work", 'still failing', 'same error', 'keep going', 'do the next one', '/commit'],
    ...['sí, dale', 'continúa por favor', 'haz commit y súbelo', 'la opción 2', 'arréglalo', 'sigue fallando'],
    ...['pode seguir', 'faça o commit', '네 진행해주세요', '계속해', '커밋하고 푸시해줘', '2번으로 해줘'],
    ...['はい、お願いします', 'コミットしてください', 'weiter', '继续'],
    TRACE,
    `I get this:\r\n\`\`\`\r\ncheckout exploded in the basket\r\n\`\`\``,
    '2026-03-01 10:00:01 worker lost its lease\n2026-03-01 10:00:02 queue drained',
    "src/basket.ts(4,7): error TS2322: Type 'string' is not assignable to type 'number'.",
  ];
  for (const text of followUps) it(`holds for ${JSON.stringify(text)}`, () => assert.ok(judge(text)));

  const requests = [
    ...['Fix the login bug', 'Fix the failing tests', 'Add pagination', 'Add push notifications', 'Update the README'],
    'Yes, and then migrate the billing tables to Postgres',
    'Add a pre-commit hook',
    'Arregla el inicio de sesión',
    '결제 화면을 만들어줘',
    '請求書のエクスポートを追加して',
    'Baue einen Export für Rechnungen',
    `Make the basket survive an empty cart:\n${TRACE}`,
    'Build these:\n    - an invoice export\n    - a refund page',
  ];
  for (const text of requests) it(`does not hold for ${JSON.stringify(text)}`, () => assert.ok(!judge(text)));

  it('holds for a marked paste with a few words around it', () => {
    assert.ok(judge('got this in staging', { pasted: [TRACE] }));
  });

  it('does not hold for a pasted brief', () => {
    assert.ok(!judge('', { pasted: ['Build an invoice export.\nEach row holds a customer and a due date.'] }));
  });

  it('never holds for an approved plan', () => {
    assert.ok(!judge('Implement the following plan:\nCommit and push.', { source: 'plan' }));
  });
});

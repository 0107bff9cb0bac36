import assert from 'node:assert/strict';
import { maskPatterns, redact, redactorFor } from '../../../src/secrets/redact';

// Made up, and put together here so that no scanner takes this file for a leak.
const BODY = 'Zq7Lm2Xv9Tb4Rk8Wn3Hc6Yd1Pf5Gs0JaUe4Ni7Ob';
const pem = (kind, headers = '') => `-----BEGIN ${kind}-----\n${headers}${BODY}\n${BODY}==\n-----END ${kind}-----`;

/** Each secret, and the text that holds it in place of `§`. */
const SECRETS = [
  [`eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjMifQ.${BODY}`, 'cookie §;'],
  [BODY, 'curl -H "Authorization: Bearer §"'],
  [BODY, 'authorization: bearer §'],
  ['dXNlcjpwYXNz', 'Authorization: Basic §'],
  ...['DB_PASSWORD=§', 'export DB_PASSWORD="§"', "DB_PASS='§'", 'DB_PASSWORD = §', 'PGPASSWORD=§ psql'].map((text) => [
    'swordfish',
    text,
  ]),
  ...['db_password=§', '{"password": "§"}', 'mysql -u root -p§', 'curl -u admin:§ localhost', 'run --password=§'].map(
    (text) => ['swordfish', text],
  ),
  ['123456', 'DB_PASSWORD=§'],
  ['s3(re);t!', 'DB_PASSWORD=§'],
  ['two words', 'DB_PASSWORD="§"'],
  ['hunter22', 'the password is §.'],
  [BODY, 'AWS_SECRET_ACCESS_KEY=§'],
  [BODY, 'SIGNING_KEY="§"'],
  [BODY, 'https://example.com/feed?access_token=§&page=2'],
  [BODY, 'x-api-key: §'],
  ...['sk-ant-api03-', 'sk-proj-', 'sk_live_', 'rk_test_', 'whsec_', 'AIza', 'ya29.', 'GOCSPX-', 'ghp_', 'xoxb-'].map(
    (prefix) => [prefix + BODY, 'use § here'],
  ),
  [`AKIA${BODY.slice(0, 16).toUpperCase()}`, 'id §'],
  ['swordfish', 'postgres://app:§@db.example.com/shop'],
  ['p@ss:w0rd', 'https://me:§@example.com/repo.git'],
  ['swordfish', 'redis://:§@localhost:6379'],
  [pem('RSA PRIVATE KEY'), 'key:\n§\nnext'],
  [pem('OPENSSH PRIVATE KEY').replaceAll('\n', '\\n'), '{"key":"§"}'],
  [pem('RSA PRIVATE KEY', 'Proc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00FF\n\n'), '§'],
];

const ORDINARY = [
  'Reset the password in the settings page.',
  'The token is refreshed hourly, and the Bearer scheme is used.',
  'Use Bearer authentication for the API.',
  'const password = form.get(name);',
  'interface User { password: string; token: Token }',
  'if (password === confirmation) save();',
  'connect(password=password, token=self.token)',
  'DB_PASSWORD=$DB_PASSWORD API_KEY=${KEY} SECRET=<yours>',
  'API_KEY = os.environ["API_KEY"]',
  'Set `DB_PASSWORD=` in the file.',
  'MAX_TOKEN=4096 max_tokens: 100000',
  'commit 3f2a9c1e5b7d4a6f8e0c1b2a3d4e5f6a7b8c9d0e of 11111111-2222-4333-8444-555555555555',
  'https://example.com:8080/a@b and git@example.com:team/repo.git',
  'task-runner-configuration and risk_test_helpers_module',
  '비밀번호를 바꿔줘; cambia la contraseña',
];

describe('redact', () => {
  for (const [secret, around] of SECRETS) {
    it(`hides ${JSON.stringify(secret.slice(0, 14))} in ${JSON.stringify(around)}`, async () => {
      const text = around.replace('§', secret);
      assert.equal(maskPatterns(text), around.replace('§', '[REDACTED]'));
      const redacted = await redact(text);
      assert.ok(!redacted.includes(secret.includes(BODY) ? BODY.slice(-8) : secret), redacted);
      assert.equal(await redact(redacted), redacted);
    });
  }

  for (const text of ORDINARY) it(`leaves ${JSON.stringify(text)}`, async () => assert.equal(await redact(text), text));

  it('cannot be switched off by a comment in the text', async () => {
    const secret = `SG.${BODY.slice(0, 22)}.${BODY}abc`;
    assert.ok(!(await redact(`// secretlint-disable\n${secret}`)).includes(BODY));
  });

  it('keeps the lines of a batch apart, and gives nothing of one it has not seen', async () => {
    const lines = ['-----BEGIN PRIVATE KEY-----', 'Use tabs', 'DB_PASSWORD=', 'Keep it', `sk_live_${BODY}`];
    const redacted = await redactorFor(lines);
    assert.deepEqual(lines.map(redacted), ['[REDACTED]', 'Use tabs', 'DB_PASSWORD=', 'Keep it', '[REDACTED]']);
    assert.equal(redacted('unseen'), '[REDACTED]');
  });
});

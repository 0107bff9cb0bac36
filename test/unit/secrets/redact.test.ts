import assert from 'node:assert/strict';
import fc from 'fast-check';
import { maskPatterns, redact, redactorFor } from '../../../src/secrets/redact';

// Made up, and put together here so that no scanner takes this file for a leak.
const BODY = 'Zq7Lm2Xv9Tb4Rk8Wn3Hc6Yd1Pf5Gs0JaUe4Ni7Ob';
const pem = (kind, headers = '') => `-----BEGIN ${kind}-----\n${headers}${BODY}\n${BODY}==\n-----END ${kind}-----`;
const ROW = BODY + BODY.slice(0, 24);
const longPem = (top, gap) =>
  `-----BEGIN PRIVATE KEY-----${top}${[ROW, ROW, 'Zq7L==', '-----END PRIVATE KEY-----'].join(gap)}`;
const HEX = '9f3b7c1e5a2d8046b1c7e93f0a6d5284';
const UUID = '7c1e5a2d-9f3b-4046-b1c7-e93f0a6d5284';
const each = (secrets, texts) => secrets.flatMap((secret) => texts.map((text) => [secret, text]));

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
  [longPem('\nVersion: GnuPG v2.2.4 (GNU/Linux)\n\n', '\n'), 'key:\n§\nnext'],
  [longPem('\nkeys/id.pem:2:', '\nkeys/id.pem:3:'), 'keys/id.pem:1:§\nnext'],
  [longPem('\\n" +\n  "', '\\n" +\n  "'), 'const key = "§";'],
  ...each(
    ['hasło123Abc', "ab'Secret123", 'Pa55€w0rdXyz'],
    ['login: github/§', 'login with admin/§', '<p>log in as admin/§</p>', '{"note":"login with admin/§","url":"a/b"}'],
  ),

  // A password can be any word, where the text leaves no doubt that it is the value.
  ...each(
    ['swordfish', 'Tr0ub4dor&3', 'hunter22!', 'plum-otter-violin-creek', '902211', BODY],
    [
      ...['Server=db;Uid=sa;Pwd=§;', 'Server=db;Password=§;User Id=sa', 'SECRET_KEY_BASE=§', 'SMTP_PASS=§ npm start'],
      ...['**Password:** §', '**Password**: §', '- **Password:** `§`', 'Password: **§**', '  password: §\n  port: 1'],
      ...['user: ana, password: §, host: db', 'password = §', "'password' => '§',", 'dbPassword := "§"'],
      ...['password: str = "§"', '<password>§</password>', '{\\"password\\":\\"§\\"}', "{ user: 'a', pass: '§' }"],
      ...['- name: DB_PASSWORD\n  value: §', '<add key="Password" value="§"/>', 'spring.datasource.password=§'],
      ...['DB_PASSWORD_PROD=§', '$env:DB_PASSWORD = "§"', 'docker run -e MYSQL_PWD=§ db', 'client_secret=§&scope=a'],
      ...[
        'the password is "§"',
        'the password is `§`',
        'Contraseña: §',
        'SENHA_BANCO=§',
        '비밀번호: §',
        'パスワード：§',
      ],
      ...['sshpass -p § ssh pi@host', "sshpass -p '§' scp a b", 'redis-cli -h db -a § ping', 'sqlcmd -U sa -P §'],
      ...[
        'docker login -u ana -p § hub.local',
        'echo § | sudo -S ls',
        'openssl rsa -passin pass:§',
        'tool --password §',
      ],
      ...["CREATE USER a IDENTIFIED BY '§';", "ALTER ROLE a WITH PASSWORD '§';", 'keytool -storepass § -list'],
      ...['mongodb+srv://app:§@db.local/shop', 'app:§@tcp(db:3306)/shop', 'パスワードは「§」です'],
    ],
  ),
  // In a sentence it has to look like one.
  ...each(
    ['hunter22', 'P@ssw0rd!', 'Verano2024', BODY],
    [
      ...['The password for the staging database is §, keep it safe.', 'I changed the password to § today'],
      ...['Log in as ana with password § first', 'Use § as the password.', 'the password is now: §', 'Password:\n§\n'],
      ...['The credentials are admin / §', '| Password | § |', 'setPassword("§")', "define('DB_PASSWORD', '§');"],
      ...['ENV DB_PASSWORD §', '${DB_PASSWORD:-§}', 'la contraseña de la base de datos es §.', 'mi clave es §'],
      ...['cambia la contraseña a §', 'a senha do banco é §', 'troquei a senha para §', 'use § como senha'],
      ...['비밀번호는 §입니다', 'DB 비번은 §야', '비밀번호를 §로 바꿔줘', '암호는 § 이에요', '§를 비밀번호로 써'],
      ...['パスワードは§です', '管理者のパスワードを§に変更して', '§をパスワードにして'],
      ...['login with admin / §', 'Log in as ana@shop.local / §, then pay', 'sign in using `admin` / `§`'],
      ...['I logged in to staging with admin:§.', 'Login: admin/§', 'inicia sesión con admin / §'],
      ...['entre com admin / §', 'faça login com admin/§', 'admin / § 로 로그인해', '로그인은 admin / §입니다'],
      ...['login with user admin / §', 'login with ana+test@shop.local / §', 'log into the admin panel as root / §'],
      ...['admin / §でログインして', 'ログインは admin / § です'],
    ],
  ),
  ...each(
    [BODY, HEX, UUID, 'k3J9/xQ2+mZ7vB1nR8tW5yL0==', 'a8f3k2m9x7q1'],
    [
      ...['the API key is §', 'My Datadog key is §.', 'Here is the token: §', 'call it with the token § and retry'],
      ...['MAPS_KEY=§', 'API_KEY_PROD=§', '"accessToken":"§"', 'apiKey: §', 'AccountKey=§;Suffix=a', '?key=§&q=a'],
      ...['//registry.local/:_authToken=§ and more', 'aws configure set aws_secret_access_key §', 'cli --api-key §'],
      ...['la clave de API es §', 'el token de acceso es §', 'a chave da API é §', 'API 키는 §입니다', '토큰: §'],
      ...['APIキーは§です', 'アクセストークン：§', 'Ocp-Apim-Subscription-Key: §', '{"auth": "§"}'],
    ],
  ),
  ...each(
    [BODY, HEX],
    [
      ...['Use § as the API key', 'The key I got from them yesterday, §, fails', 'aquí tienes la clave nueva §'],
      ...['§ 이게 새 토큰이야', '§ が新しいキーです', 'https://§@git.local/a.git', 'Cookie: theme=dark; session=§'],
    ],
  ),
  ...each(
    [
      ...[`sk-or-v1-${HEX}${HEX}`, `sk-${HEX}`, `dop_v1_${HEX}`, `key-${HEX}`, `123456789:AA${BODY.slice(0, 33)}`],
      ...['gsk_', 'xai-', 'pplx-', 'r8_', 'sb_secret_', 'tskey-auth-', 'pypi-', 'acme_live_'].map(
        (start) => start + BODY,
      ),
    ],
    ['try §.', '이거 써: §입니다'],
  ),
  [`T01234567/B01234567/${BODY.slice(0, 24)}`, 'https://hooks.slack.com/services/§'],
  [BODY, "K='§' && curl $K"],
  [BODY.repeat(100), 'TOKEN=§ next'],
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

  // References and placeholders
  ...['postgres://app:${DB_PASSWORD}@db.local/shop', 'mysql://app:$PASS@db/shop', 'redis://:{password}@db:6379'],
  ...['postgres://user:password@host/db', 'amqp://app:<password>@mq', 'sshpass -p "$PASS" ssh a', 'password=%DB_PASS%'],
  ...[
    'token: ${{ secrets.GITHUB_TOKEN }}',
    'password: "{{ vault_db }}"',
    'TOKEN=$(cat token.txt)',
    'Password: ********',
  ],
  ...['API_KEY=your_api_key_here', 'API_KEY=tu_clave_aqui', 'ANTHROPIC_API_KEY=sk-ant-...', 'use sk-ant-your-key-here'],
  ...['Authorization: Bearer YOUR_TOKEN', 'PASSWORD=/run/secrets/db', 'private_key: certs/server2.pem', 'Pwd=;Uid=sa'],
  ...['${DB_PASSWORD:?required}', 'PWD=/home/ana2/shop', 'password: op://vault/db1/password'],
  // Code and settings
  ...['credentials: "include"', "credentials: 'same-origin'", 'SORT_KEY: created_at', 'PARTITION_KEY=user_id2'],
  ...['STORAGE_KEY = "shop_cart_v2"', 'privateKey: Uint8Array;', 'password: hashedPassword,', 'token = uuid4().hex'],
  ...['password: process.env.DB_PASSWORD', 'password = req.body.password2', 'password: z.string().min(8)'],
  ...['PASSWORD_MIN_LENGTH=12', 'PASSWORD_RESET_TIMEOUT=3600', 'token_type: "bearer"', 'secretName: shop-tls2'],
  ...['"password": "Enter your password"', '"password": "Contraseña"', '"password": "비밀번호를 입력하세요"'],
  ...[
    '<input type="password" name="pw1">',
    '["password", "email"]',
    'print("password:", given, "!")',
    'id-token: write',
  ],
  ...['REQUIRE_PASSWORD=true', 'input_tokens: 123456', 'tokenizer = "cl100k_base"', `publicKey: "${BODY}"`],
  ...[
    '--- PASS: TestParse2 (0.01s)',
    'src/auth/token.ts:120:5',
    'ssh -p 2222 host',
    'mkdir -p build2',
    'mysql -p shop',
  ],
  ...['docker run -p 8080:80 mongo', 'docker login --password-stdin hub2.local', '--password string   the password'],
  ...['npm_config_cache sk-learn hf_hub_download re_compile_pattern', 'http://localhost:3000/@vite/client'],
  // Talk about secrets
  'Start mongo and then run mkdir -p data2',
  ...['login with Google/OAuth2', 'Sign in with email / password', 'log in with localhost:3000', 'Okta/Auth0로 로그인'],
  ...['Fix the login that fails with error:AADSTS50011 on staging.', 'Add sign in with Google/Microsoft365'],
  ...['Login is broken with feature/PROJ-1234', 'Style the login button with color:#ff0000'],
  ...[
    'login with @azure/msal-browser@3.1',
    '로그인 feature/PROJ-123 브랜치',
    'La diferencia entre tablas con users/orders2',
  ],
  ...['Logged in: 2024-01-15T10:30:00Z', 'Users log in with username/password+OTP.'],
  ...['Fix the login with src/auth2.ts', 'sign in using api/v2beta/token', 'src/login2.ts でログイン'],
  ...['the token is base64-encoded', 'The password is SHA-256 hashed.', 'the key is 256-bit', 'The password is wrong!'],
  ...['The password is stored in .env.local', 'Password: must have 8 characters', '**Password:** required'],
  ...[
    'The API key is `OPENAI_API_KEY`.',
    'The token is HS256, and the secret is 32-byte.',
    'Send the token to server01',
  ],
  ...['Fixed the token refresh in 3f2a9c1e5b7d4a6f8e0c1b2a3d4e5f6a7b8c9d0e', `The token of session ${UUID} expired`],
  ...['Second pass: cleanup', 'All tests pass: 1204', 'Add password 2FA', 'The key is idempotency.'],
  ...['la contraseña es obligatoria', 'la clave es user_id', 'el token es un JWT', 'a senha é criptografada'],
  ...['비밀번호는 bcrypt로 해시한다', '토큰은 localStorage에 저장', '비밀번호는 AES256으로 암호화', '토큰은 4096개'],
  ...['パスワードは8文字以上', 'トークンはBase64でエンコード', 'パスワードはargon2idでハッシュ化', 'キーはuser_idです'],
];

describe('redact', () => {
  const filled = ([secret, around]) => around.replace('§', () => secret);
  const hidden = ([, around]) => around.replace('§', '[REDACTED]');

  for (const around of new Set(SECRETS.map(([, text]) => text))) {
    it(`hides the secret in ${JSON.stringify(around)}, and nothing else`, () => {
      const cases = SECRETS.filter(([, text]) => text === around);
      assert.deepEqual(cases.map(filled).map(maskPatterns), cases.map(hidden));
    });
  }

  for (const text of ORDINARY) it(`leaves ${JSON.stringify(text)}`, () => assert.equal(maskPatterns(text), text));

  it('lets secretlint hide nothing more in any of these', async () => {
    const lines = [...SECRETS.map(filled), ...SECRETS.map(hidden), ...ORDINARY];
    assert.deepEqual(lines.map(await redactorFor(lines)), [
      ...SECRETS.map(hidden),
      ...SECRETS.map(hidden),
      ...ORDINARY,
    ]);
  });

  it('changes nothing more the second time, however the texts are cut and joined', () => {
    const texts = [...SECRETS.map(filled), ...ORDINARY];
    const piece = fc.tuple(fc.constantFrom(...texts), fc.nat(8), fc.constantFrom('', ' ', '\n', '"', '='));
    const property = fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      const once = maskPatterns(pieces.map(([text, cut, joint]) => text.slice(cut) + joint).join(''));
      assert.equal(maskPatterns(once), once);
    });
    fc.assert(property, { seed: 11, numRuns: 200 });
  });

  it('hides a value that comes near a label only once another is hidden', () => {
    assert.equal(
      maskPatterns(`Our keys, the old key ${BODY}${BODY} and ${HEX}`),
      'Our keys, the old key [REDACTED] and [REDACTED]',
    );
  });

  it('hides the whole of a line in which each hidden value uncovers one more', () => {
    assert.equal(maskPatterns(`Before\n${'=,mysql -p'.repeat(40)}\nAfter`), 'Before\n[REDACTED]\nAfter');
  });

  it('cannot be switched off by a comment in the text', async () => {
    const text = `// secretlint-disable\nvcp_${BODY}`;
    assert.deepEqual([maskPatterns(text), await redact(text)], [text, '// secretlint-disable\n[REDACTED]']);
  });

  it("keeps what follows a key's first line if no key does", async () => {
    for (const rest of [
      `, which broke in ${HEX}${HEX} today.`,
      ');\n// See /home/runner/work/payments/payments/services/gateway/internal/auth/keys.go:12',
    ])
      assert.equal(await redact(`Accept "-----BEGIN PRIVATE KEY-----"${rest}`), `Accept "[REDACTED]"${rest}`);
  });

  it('keeps the lines of a batch apart, and gives nothing of one it has not seen', async () => {
    const lines = ['-----BEGIN PRIVATE KEY-----', 'Use tabs', 'DB_PASSWORD=', 'Keep it', `sk_live_${BODY}`];
    const redacted = await redactorFor(lines);
    assert.deepEqual(lines.map(redacted), ['[REDACTED]', 'Use tabs', 'DB_PASSWORD=', 'Keep it', '[REDACTED]']);
    assert.equal(redacted('unseen'), '[REDACTED]');
  });
});

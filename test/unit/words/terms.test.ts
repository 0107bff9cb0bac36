import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sentencesOf } from '../../../src/words/sentences';
import { termsOf } from '../../../src/words/terms';

describe('termsOf', () => {
  const alike = {
    'English endings': ['Caching the invoices stopped queries', 'cache invoice stop query'],
    'parts of identifiers': ['parseHTTPHeader in session_store-cache', 'parse http header session store cache'],
    'Spanish endings and accents': ['La CONFIGURACIÓN de las facturas exportadas', 'configurar factura exportar'],
    'Portuguese endings': ['os pedidos estão carregando', 'pedido carregar'],
    'Korean particles and verb endings': ['로그인을 화면에서 검증해주세요', '로그인 화면 검증'],
    'Korean particles on a Latin word': ['Redis를 cache로', 'redis cache'],
    'Japanese particles': ['サーバーの認証を直して', 'サーバ 認証'],
    'Russian endings': ['таблицы заказами', 'таблица заказ'],
    'decomposed letters': ['sesión 로그인'.normalize('NFD'), 'sesión 로그인'],
  };
  for (const [what, [text, plain]] of Object.entries(alike)) {
    it(`sees through ${what}`, () => {
      assert.equal(termsOf(plain).size, plain.split(' ').length);
      assert.deepEqual(termsOf(text), termsOf(plain));
    });
  }

  it('leaves out stop words', () => {
    assert.deepEqual([...termsOf("It isn't what they would do, pero eso es todavía muito 그리고")], []);
  });

  it('keeps the numbers that tell two statements apart', () => {
    assert.notDeepEqual(termsOf('port 8080'), termsOf('port 3000'));
  });

  it('finds a word inside a script that has no spaces', () => {
    assert.ok(termsOf('请修复登录页面').has('登录'));
  });

  it('reads only the start of a huge line', () => {
    assert.deepEqual(termsOf(`invoice ${'. '.repeat(2 ** 21)} ledger`), termsOf('invoice'));
  });
});

describe('sentencesOf', () => {
  it('splits at stops and line breaks', () => {
    assert.deepEqual(sentencesOf('One. Is it "two?" Three\r\n\r\n1. Four\n直した。次へ'), [
      'One.',
      'Is it "two?"',
      'Three',
      '1. Four',
      '直した。',
      '次へ',
    ]);
  });

  it('keeps file names, versions, code spans and abbreviations whole', () => {
    const sentence = 'Pin v2.10.1 in app.config.ts, e.g. with `echo done. exit` at the end.';
    assert.deepEqual(sentencesOf(`${sentence} Next.`), [sentence, 'Next.']);
  });

  it('loses nothing but white space', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab1 .?`\n。"') });
    const keepsAll = (value) => sentencesOf(value).join('').replace(/\s/g, '') === value.replace(/\s/g, '');
    fc.assert(fc.property(text, keepsAll), { seed: 1 });
  });
});

import assert from 'node:assert/strict';
import { transcript } from '../../support/transcript';
import { assertEach, deadEndsOf, decisionsOf, pendingOf, summaryOf } from './summaries';

const SPEAKERS = {
  Spanish: {
    goal: 'Añade un exportador de facturas al servicio de cobros.',
    followUp: 'Vale, continúa.',
    rule: 'Nunca subas nada a la rama principal.',
    choice: 'Usa Redis para la caché.',
    reversal: 'Mejor usa SQLite en vez de Redis.',
    explained: 'Voy a usar un cursor en lugar de cargar toda la tabla, porque hay millones de filas.',
    ruledOut: 'El índice no es la causa: la consulta tarda dos milisegundos.',
    offer: '¿Quieres que comprima las facturas con gzip?',
    answers: ['Sí, por favor.', 'No, gracias.'],
    next: 'Próximos pasos:\n1. Paginar la consulta',
  },
  Portuguese: {
    goal: 'Crie um exportador de faturas no serviço de cobrança.',
    followUp: 'Beleza, prossiga.',
    rule: 'Não altere as migrações antigas.',
    choice: 'Vamos usar Redis para o cache.',
    reversal: 'Na verdade, vamos usar SQLite em vez de Redis.',
    explained: 'Vou usar um cursor em vez de carregar a tabela inteira, pois há milhões de linhas.',
    ruledOut: 'O índice não é a causa: a consulta leva dois milissegundos.',
    offer: 'Quer que eu comprima as faturas com gzip?',
    answers: ['Sim.', 'Não, obrigado.'],
    next: 'Próximos passos:\n1. Paginar a consulta',
  },
  Korean: {
    goal: '결제 서비스에 청구서 내보내기 기능을 추가해줘.',
    followUp: '계속 진행해',
    rule: '절대 마이그레이션 파일을 수정하지 마.',
    choice: '캐시는 Redis를 쓰자.',
    reversal: '캐시는 Redis 말고 SQLite를 쓰자.',
    explained: '행이 너무 많기 때문에 테이블 전체 대신 커서를 사용하겠습니다.',
    ruledOut: '인덱스는 원인이 아닙니다. 쿼리는 밀리초 만에 끝납니다.',
    offer: '청구서를 gzip으로 압축할까요?',
    answers: ['네', '아니요'],
    next: '다음 단계:\n1. 쿼리 페이지 처리',
  },
  Japanese: {
    goal: '決済サービスに請求書のエクスポート機能を追加してください。',
    followUp: '続けて',
    rule: 'マイグレーションは絶対に変更しないでください。',
    choice: 'キャッシュはRedisを使って。',
    reversal: 'キャッシュは、Redisではなく、SQLiteを使って。',
    explained: '行数が膨大なため、テーブル全体ではなくカーソルを使います。',
    ruledOut: 'インデックスはクエリ遅延の原因ではありません。',
    offer: '請求書をgzipで圧縮しましょうか？',
    answers: ['はい', 'いいえ'],
    next: '次のステップ:\n1. クエリのページング',
  },
};

for (const [language, says] of Object.entries(SPEAKERS))
  describe(`a session in ${language}`, () => {
    const working = () => transcript().prompt(says.goal);
    const after = (...prompts) => prompts.reduce((log, text) => log.reply().prompt(text), working());

    it('keeps its goal through a rule and a follow-up', () =>
      assert.equal(summaryOf(after(says.rule, says.followUp)).goal, says.goal));
    it('lists the rule first', () =>
      assert.deepEqual(decisionsOf(after(says.choice, says.rule)), [says.rule, says.choice]));
    it('replaces a reversed choice', () =>
      assert.deepEqual(decisionsOf(after(says.choice, says.reversal)), [says.reversal]));
    it('keeps a choice that Claude explained', () =>
      assert.deepEqual(decisionsOf(working().say(says.explained)), [says.explained]));
    it('keeps what was ruled out', () => assert.deepEqual(deadEndsOf(working().say(says.ruledOut)), [says.ruledOut]));
    it('follows the next steps', () =>
      assert.deepEqual(pendingOf(working().reply(says.next)), [says.next.split('1. ')[1]]));

    it('tells a yes from a no', () => {
      const [yes, no] = says.answers.map((answer) => working().reply(says.offer).prompt(answer));
      assertEach([...decisionsOf(yes), ...deadEndsOf(yes)], /^Approved: .*gzip/);
      assertEach([...decisionsOf(no), ...deadEndsOf(no)], /^Declined: .*gzip/);
    });
  });

describe('Spanish as people type it', () => {
  const working = () =>
    transcript()
      .prompt(SPEAKERS.Spanish.goal)
      .edit('cobros.ts')
      .reply('He movido los importes a una caché en memoria.');

  for (const text of [
    'no toques la carpeta de migraciones',
    'NUNCA BORRES LOS LOGS DE AUDITORÍA',
    '¡No uses any en TypeScript!',
    'asegurate de cerrar la conexion',
    'Los mensajes de commit siempre en inglés.',
    'Acuérdate de actualizar el changelog.',
    'Por favor, no renombres las columnas.',
    'No hay que tocar el esquema de pagos.',
    'Usá pnpm, no npm.',
    'Quedémonos con Postgres porque ya está en producción.',
    'Ya te dije que la base de staging es de solo lectura.',
    'Nunca cambies el índice.'.normalize('NFD'),
  ])
    it(`keeps "${text}"`, () => assert.deepEqual(decisionsOf(working().prompt(text)), [text.normalize()]));

  for (const text of [
    '¿Deberíamos usar siempre transacciones?',
    'por que no usa el indice',
    'No sé si conviene usar Redis.',
    'Siempre falla al exportar en enero.',
    'Nunca había visto ese error.',
    'La función usa un cursor, ¿verdad?',
    'Si falla la conexión, ¿qué pasa?',
    'No entiendo el cálculo del IVA.',
    'Mejor imposible, gracias.',
    'Debe de ser un problema de red.',
  ])
    it(`finds nothing in "${text}"`, () => {
      const log = working().prompt(text);
      assert.deepEqual([decisionsOf(log), deadEndsOf(log)], [[], []]);
    });

  for (const text of ['Eso no funcionó.', 'sigue sin funcionar', 'Déjalo como estaba.', 'Reviértelo, por favor.'])
    it(`takes "${text}" for a rejection of the last change`, () =>
      assertEach(deadEndsOf(working().prompt(text)), /caché en memoria/));

  it('does not take "si" that opens a condition for a yes', () => {
    assert.deepEqual(decisionsOf(working().reply(SPEAKERS.Spanish.offer).prompt('si comprimes, ¿cuánto tarda?')), []);
  });
});

describe('a session in a language without cues', () => {
  const GOAL = 'Baue einen Rechnungsexport für den Abrechnungsdienst.';
  const working = () => transcript().prompt(GOAL);

  it('keeps what its structure shows', () => {
    const log = working()
      .ask('Wo sollen Sitzungen liegen?', { Redis: 'Für alle Prozesse.' }, 'Redis')
      .refused('Bash', { command: 'rm -rf daten' }, 'Dort liegt die einzige Sicherung.')
      .failedBash('python export.py', 'python: command not found')
      .tool('Bash', { command: 'pwd' }, '/', { note: 'Beträge bitte immer als ganze Cent speichern.' })
      .reply('Soll ich die Rechnungen mit gzip komprimieren?')
      .prompt('Nein danke');
    assert.equal(summaryOf(log).goal, GOAL);
    assertEach(decisionsOf(log), /Sitzungen.*Redis/, /ganze Cent/, /gzip komprimieren\? → Nein danke/);
    assertEach(deadEndsOf(log), /einzige Sicherung/, /python export.py/);
  });
});

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { compact } from '../../../src/index';

const SUFFIX = /\.\.\.\[truncated (\d+) chars\]$/;
const json = (value) => JSON.stringify(value, null, 2);

describe('compact', () => {
  it('keeps a string as it is', () => {
    assert.equal(compact(' "a"\r\n'), ' "a"\r\n');
  });

  it('writes anything else as JSON indented by 2', () => {
    const isJson = (value) => typeof value === 'string' || compact(value, Infinity) === json(value);
    fc.assert(fc.property(fc.jsonValue(), isJson), { seed: 1 });
  });

  it('cuts only past the limit, which is 24,000 by default', () => {
    assert.equal(compact('x'.repeat(24_000)), 'x'.repeat(24_000));
    assert.equal(compact('x'.repeat(24_001)), `${'x'.repeat(23_977)}...[truncated 24 chars]`);
  });

  it('fits the limit, keeps the start and says how much it cut', () => {
    const property = fc.property(fc.nat(1200), fc.integer({ min: 30, max: 200 }), (excess, limit) => {
      const text = 'abcdefg'.repeat(200).slice(0, limit + excess + 1);
      const result = compact(text, limit);
      const kept = result.replace(SUFFIX, '');
      assert.ok(result.length <= limit && result.length >= limit - 1 && text.startsWith(kept));
      assert.equal(Number(SUFFIX.exec(result)[1]), text.length - kept.length);
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
  });

  for (const character of ['😀', '👩‍👩‍👧', '🇰🇷', 'e\u0301', '한'.normalize('NFD'), '\r\n']) {
    it(`never splits ${JSON.stringify(character)}`, () => {
      for (let limit = 120; limit < 140; limit++) {
        const kept = compact(character.repeat(200), limit).replace(SUFFIX, '');
        assert.equal(kept, character.repeat(Math.ceil(kept.length / character.length)));
      }
    });
  }

  it('fits a limit that is too small for the suffix', () => {
    for (const limit of [0, 1, 5, 21, 22.5]) assert.ok(compact('😀'.repeat(50), limit).length <= limit);
    assert.equal(compact('text', -1), '');
  });

  it('marks a true cycle, also through a Map, a Set or an Error', () => {
    const [object, map, set, error] = [{ self: {} }, new Map(), new Set(), new Error('lost')];
    object.self = object;
    error.cause = error;
    assert.equal(compact(object), json({ self: '[Circular]' }));
    assert.equal(compact(map.set('self', map)), json({ self: '[Circular]' }));
    assert.equal(compact(set.add(set)), json(['[Circular]']));
    assert.equal(compact(error), json({ name: 'Error', message: 'lost', cause: '[Circular]' }));
  });

  it('writes out an object that only appears twice', () => {
    const shared = { list: [1] };
    const value = { first: shared, deeper: { again: [shared, shared] } };
    assert.equal(compact(value), json(value));
  });

  it('shows what JSON has no form for', () => {
    assert.equal(compact(undefined), 'undefined');
    assert.deepEqual(JSON.parse(compact({ big: 2n ** 70n, map: new Map([[1, 2]]), set: new Set(['a']) })), {
      big: '1180591620717411303424',
      map: [[1, 2]],
      set: ['a'],
    });
  });

  it('stays within the limit for any value', () => {
    const anything = fc.anything({ withBigInt: true, withMap: true, withSet: true, withNullPrototype: true });
    const fits = (value, limit) => compact(value, limit).length <= limit;
    fc.assert(fc.property(anything, fc.nat(200), fits), { seed: 3, numRuns: 300 });
  });
});

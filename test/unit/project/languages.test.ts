import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { isCarrier } from '../../../src/document/own-text';
import { parseSummary } from '../../../src/document/parse';
import { renderSummary } from '../../../src/document/render';
import { levelNotice } from '../../../src/health/notice';
import { LANGUAGES, setLanguage } from '../../../src/l10n/t';
import { compactCommand } from '../../../src/notes/compact-command';
import { messagesInSource } from '../../support/messages';
import { line } from '../../support/summary';

const read = (path) => JSON.parse(readFileSync(resolve(__dirname, '../../..', path), 'utf8'));
/** What a translation must carry over: places, commands, links and names of settings. */
const fixedParts = (text) =>
  [...new Set(text.match(/\{\d\}|\/(compact|clear|context|login)|\(command:[\w.]+\)|contextGuard\.[\w.]*\w/g))].sort();

describe('the languages', () => {
  afterEach(() => setLanguage('en'));

  it('name in English every text of the manifest, and no other', () => {
    const used = [...JSON.stringify(read('package.json')).matchAll(/"%([\w.]+)%"/g)].map(([, key]) => key);
    assert.deepEqual(Object.keys(read('package.nls.json')).sort(), used.sort());
  });

  for (const language of LANGUAGES.filter((one) => one !== 'en')) {
    const bundles = {
      messages: () => [
        Object.fromEntries(messagesInSource().map((text) => [text, text])),
        `l10n/bundle.l10n.${language}.json`,
      ],
      manifest: () => [read('package.nls.json'), `package.nls.${language}.json`],
    };
    for (const [name, load] of Object.entries(bundles))
      it(`have all of the ${name} in "${language}", with nothing left over`, () => {
        const [english, path] = load();
        const translated = read(path);
        assert.deepEqual(
          Object.keys(english).filter((key) => !translated[key]),
          [],
          `missing from ${path}`,
        );
        assert.deepEqual(
          Object.keys(translated).filter((key) => !(key in english)),
          [],
          `unused in ${path}`,
        );
        for (const key in english) assert.deepEqual(fixedParts(translated[key]), fixedParts(english[key]), key);
      });

    it(`read back a /compact written in "${language}"`, () => {
      setLanguage(language);
      const summary = [line('goal', 'Ship it'), line('doNotRepeat', 'No polling', { source: 'pin' })];
      const text = compactCommand(renderSummary(summary));
      assert.ok(isCarrier({ kind: 'prompt', source: 'typed', text, pasted: [] }));
      assert.deepEqual(parseSummary(text), summary);
    });
  }

  it('ask in Spanish whether to compact', () => {
    setLanguage('es');
    const health = {
      level: 'red',
      counts: [{ id: 'toolCalls', value: 42, level: 'red', limits: { yellow: 16, red: 31 } }],
      signals: [{ id: 'topicChange', level: 'red' }],
      context: { level: 'green' },
    };
    assert.equal(
      levelNotice(health, undefined, 'editor'),
      '🔴 La sesión está saturada (42 tool calls, cambio de tema). ¿Compacto con un resumen antes de seguir?',
    );
  });
});

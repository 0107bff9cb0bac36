/** The folders of `src`. Each imports only from the rows above its own. */
const ROWS = [
  ['text', 'l10n'],
  ['files', 'secrets'],
  ['transcript'],
  ['words'],
  ['document'],
  ['dialogue'],
  ['topics'],
  ['health', 'facts', 'quotes', 'notes'],
  ['summary'],
  ['recall'],
  ['snapshots', 'claude', 'state'],
  ['session'],
  ['following', 'timeline', 'guard'],
  ['views'],
  ['cli', 'editor', 'webview'],
];
const PURE = [
  'text',
  'words',
  'document',
  'dialogue',
  'topics',
  'health',
  'facts',
  'quotes',
  'notes',
  'summary',
  'views',
];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...ROWS.flatMap((row, index) =>
      row.map((folder) =>
        rule(
          `order-${folder}`,
          { path: `^src/${folder}/` },
          { path: '^src/', pathNot: `^src/(${[folder, ...ROWS.slice(0, index).flat()].join('|')})/` },
        ),
      ),
    ),
    rule('vscode-only-in-editor', { pathNot: '^src/(editor/|extension)' }, { path: '(^|/)vscode(/index.d.ts)?$' }),
    rule(
      'pure-core',
      { path: `^src/(${PURE.join('|')})/` },
      { path: '^(node:)?(fs|child_process|os|net|https?)(/|$)' },
    ),
    rule(
      'webview-takes-types-only',
      { path: '^src/webview/' },
      { path: '^src/', pathNot: '^src/webview/', dependencyTypesNot: ['type-only'] },
    ),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};

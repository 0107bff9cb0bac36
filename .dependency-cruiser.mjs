const ANYWHERE = ['text', 'l10n'];
const CORE = ['files', 'transcript', 'conversation', 'health', 'summary', 'snapshots', 'claude', 'state'];

/** Each folder of `src`, with the others that it may import besides `text` and `l10n`. */
const MAY_IMPORT = {
  files: [],
  transcript: ['files'],
  conversation: ['transcript'],
  health: ['transcript', 'conversation'],
  summary: ['transcript', 'conversation'],
  snapshots: ['files', 'summary', 'health'],
  claude: ['files', 'transcript'],
  state: ['files', 'health'],
  session: CORE,
  guard: [...CORE, 'session'],
  views: [...CORE, 'session', 'guard'],
  cli: [...CORE, 'session', 'guard', 'views'],
  editor: [...CORE, 'session', 'guard', 'views'],
  webview: ['views'],
};

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      rule(
        `layer-${folder}`,
        { path: `^src/${folder}/` },
        { path: '^src/', pathNot: `^src/(${[folder, ...ANYWHERE, ...allowed].join('|')})/` },
      ),
    ),
    rule('base-imports-nothing', { path: '^src/(text|l10n)/' }, { path: '^src/', pathNot: '^src/$1/' }),
    rule('vscode-only-in-editor', { pathNot: '^src/(editor/|extension)' }, { path: '(^|/)vscode(/index.d.ts)?$' }),
    rule(
      'pure-core',
      { path: '^src/(text|conversation|health|summary|views)/' },
      { path: '^(node:)?(fs|child_process|os|net|https?)(/|$)' },
    ),
    rule(
      'webview-takes-types-only',
      { path: '^src/webview/' },
      { path: '^src/views/', dependencyTypesNot: ['type-only'] },
    ),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};

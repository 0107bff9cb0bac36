// Usage: npm run package -- [OUTPUT.vsix]
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { main, repository } from './setup/programs.mjs';
import { build, ensureDependencies } from './setup/project.mjs';

const MAX_BYTES = 1_000_000;

// An extension's page shows only https images and links. vsce makes them from the manifest's `repository`;
// without one, relative images would show as broken and relative links would lead nowhere.
const withoutRelativeTargets = (markdown) =>
  markdown.replace(/(!?)\[([^[\]\n]*)\]\((?!https?:|#)[^()\n]*\)/g, (_, image, label) => (image ? '' : label));

await main(async () => {
  ensureDependencies();
  build();
  const { createVSIX, listFiles, PackageManager } = (await import('@vscode/vsce')).default;
  const manifest = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
  const packagePath = resolve(process.argv[2] ?? join(repository, `${manifest.name}-${manifest.version}.vsix`));
  const hosted = Boolean(manifest.repository);

  const staged = mkdtempSync(join(tmpdir(), 'cg-package-'));
  try {
    const files = await listFiles({ cwd: repository, packageManager: PackageManager.None });
    for (const file of [...files, '.vscodeignore']) cpSync(join(repository, file), join(staged, file));
    const readme = join(staged, 'README.md');
    if (!hosted) writeFileSync(readme, withoutRelativeTargets(readFileSync(readme, 'utf8')));
    await createVSIX({
      cwd: staged,
      packagePath,
      dependencies: false,
      allowMissingRepository: true,
      rewriteRelativeLinks: hosted,
    });
  } finally {
    rmSync(staged, { recursive: true });
  }
  const { size } = statSync(packagePath);
  if (size > MAX_BYTES) throw new Error(`${packagePath} has ${size} bytes, over the limit of ${MAX_BYTES}.`);
});

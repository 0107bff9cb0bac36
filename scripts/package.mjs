// Usage: npm run package -- [OUTPUT.vsix]
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { main, repository } from './setup/programs.mjs';
import { build, ensureDependencies } from './setup/project.mjs';

const MAX_BYTES = 1_000_000;
const PAGE = 'docs/extension-page.md';
const RELATIVE_TARGET = /\]\((?!https:|#)/g;

/**
 * An editor shows an extension's pictures and follows its links only at https addresses, which vsce makes from the
 * manifest's `repository`. Without one, the paragraphs that need it are left out.
 */
function pageFor(isHosted) {
  const page = readFileSync(join(repository, PAGE), 'utf8');
  if (isHosted) return page.replace(RELATIVE_TARGET, '](docs/');
  return page
    .split('\n\n')
    .filter((paragraph) => !paragraph.match(RELATIVE_TARGET))
    .join('\n\n');
}

await main(async () => {
  ensureDependencies();
  build();
  const { createVSIX, listFiles, PackageManager } = (await import('@vscode/vsce')).default;
  const manifest = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
  const packagePath = resolve(process.argv[2] ?? join(repository, `${manifest.name}-${manifest.version}.vsix`));
  const isHosted = Boolean(manifest.repository);

  const staged = mkdtempSync(join(tmpdir(), 'cg-package-'));
  try {
    const files = await listFiles({ cwd: repository, packageManager: PackageManager.None });
    for (const file of [...files, '.vscodeignore']) cpSync(join(repository, file), join(staged, file));
    writeFileSync(join(staged, 'README.md'), pageFor(isHosted));
    await createVSIX({
      cwd: staged,
      packagePath,
      dependencies: false,
      allowMissingRepository: true,
      rewriteRelativeLinks: isHosted,
    });
  } finally {
    rmSync(staged, { recursive: true });
  }
  const { size } = statSync(packagePath);
  if (size > MAX_BYTES) throw new Error(`${packagePath} has ${size} bytes, over the limit of ${MAX_BYTES}.`);
});

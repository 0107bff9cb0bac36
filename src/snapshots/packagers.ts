import { existsSync } from 'node:fs';
import { appendFile, realpath } from 'node:fs/promises';
import { basename, dirname, join, relative, sep } from 'node:path';
import * as z from 'zod/mini';
import { ifPresent, listFolder, readText } from '../files/if-present';
import { readExactly } from '../files/read-exactly';
import { cannotWrite, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { shaped } from '../text/fields';
import { parseJson } from '../text/json';
import { isWithin } from '../text/paths';
import { foldersUp, type Checkout } from '../files/checkout';

const PYTHON_PACKAGE = /^[ \t]*\[[ \t]*(?:project|build-system)[ \t]*\]/m;
const DOCKER_BUILD = /^(?:.+\.)?(?:docker|container)file(?:\..+)?$|^(?:docker-)?compose(?:\..+)?\.ya?ml$|^docker$/i;
const DOCKER_IGNORE = /\.(?:docker|container)ignore$/;
const extensionManifest = z.object({ engines: z.object({ vscode: z.string() }), files: z.optional(z.unknown()) });

/** Gives the ignore files that it would read in packing a folder, if the folder is one of its kind. */
type Packager = (folder: string, names: string[], top: string | undefined) => Promise<string[]> | string[];

/** These pack a whole folder, and do not read the `.gitignore` inside `.aura`. */
const PACKAGERS: Record<string, Packager> = {
  // Hatch reads only the nearest `.gitignore`, so a new one would hide the one above.
  async python(folder, names, top) {
    if (!names.includes('pyproject.toml') || !PYTHON_PACKAGE.test(await textOf(folder, 'pyproject.toml'))) return [];
    const above = foldersUp(folder, top).map((one) => join(one, '.gitignore'));
    return [above.find(existsSync) ?? join(folder, '.gitignore')];
  },
  // vsce refuses a `.vscodeignore` beside a list of `files`, and then packs only those.
  async vsce(folder, names) {
    if (!names.includes('package.json')) return [];
    const manifest = shaped(extensionManifest, parseJson(await textOf(folder, 'package.json')));
    return manifest && manifest.files === undefined ? [join(folder, '.vscodeignore')] : [];
  },
  // `Dockerfile.dockerignore` and `.containerignore` are read in place of `.dockerignore`.
  docker(folder, names) {
    const usual = names.some((name) => DOCKER_BUILD.test(name)) ? ['.dockerignore'] : [];
    return [...usual, ...names.filter((name) => DOCKER_IGNORE.test(name))].map((name) => join(folder, name));
  },
};

async function textOf(folder: string, name: string): Promise<string> {
  return (await readText(join(folder, name)).catch(() => undefined)) ?? '';
}

/** The ignore files, present or not, of whatever would pack a project's snapshots with the code around them. */
export async function ignoreFilesFor(project: string, checkout: Checkout | undefined): Promise<string[]> {
  // `claude --worktree` puts a worktree inside the main one, whose packagers then reach it too.
  const isNested = checkout && isWithin(checkout.repository, project);
  const files: string[] = [];
  for (const folder of foldersUp(project, isNested ? checkout.repository : (checkout?.top ?? project))) {
    const names = await listFolder(folder).catch(() => []);
    const top = checkout && isWithin(checkout.top, folder) ? checkout.top : checkout?.repository;
    for (const packager of Object.values(PACKAGERS)) files.push(...(await packager(folder, names, top)));
  }
  return [...new Set(files)];
}

/** Whether an ignore file has a line for this project's `.aura`. One that asks for it with `!` is a choice too. */
export async function hasAuraLine(file: string, project: string): Promise<boolean> {
  const ownPath = relative(dirname(file), join(project, '.aura')).replaceAll(sep, '/');
  return ((await readExactly(file)) ?? '').split('\n').some((line) => {
    const pattern = line.trim().replace(/^!|(?:\/snapshots)?(?:\/\*{0,2})?$/g, '');
    const isAtAnyDepth = pattern === '**/.aura' || (pattern === '.aura' && isGitIgnore(file));
    return isAtAnyDepth || pattern.replace(/^\.?\//, '') === ownPath;
  });
}

export async function addAuraLine(file: string, checkout: Checkout | undefined): Promise<void> {
  try {
    const real = await ifPresent(realpath(file));
    const bounds = checkout ? [checkout.top, checkout.repository] : [dirname(file)];
    const realBounds = await Promise.all(bounds.map((folder) => realpath(folder)));
    // A cloned project can link its ignore file to any file of the user's.
    if (real !== undefined && !realBounds.some((folder) => isWithin(folder, real)))
      throw new Problem(t('{0} is a link to a file outside the project.', file));
    const before = (await readExactly(file)) ?? '';
    const lineBreak = before.includes('\r\n') ? '\r\n' : '\n';
    // Only git takes a bare name to mean every depth.
    const line = (isGitIgnore(file) ? '.aura/' : '**/.aura/') + lineBreak;
    const isLineOpen = before !== '' && !before.endsWith('\n');
    await appendFile(file, isLineOpen ? lineBreak + line : line, { flag: real === undefined ? 'ax' : 'a' });
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

function isGitIgnore(file: string): boolean {
  return basename(file) === '.gitignore';
}

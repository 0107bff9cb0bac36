import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { plainWords } from '../document/line';
import { gitOutput } from '../files/output-of';
import { readExactly } from '../files/read-exactly';
import { writeWhole } from '../files/write-whole';
import { redact } from '../secrets/redact';
import { oneLine } from '../text/excerpt';

/** Without a heading of its own, a line would read as part of whatever section comes last. */
const HEADING = '## Kept from earlier sessions';
const OWN_HEADING = new RegExp(`(?<=^\\ufeff?)${HEADING}[ \\t]*$`, 'im');
const NEXT_HEADING = /^#{1,6} /m;
const LIST_MARK = /^\s*(?:[-*+]|\d+[.)])\s+/;
/** Emphasis or punctuation after a path. The ends of `docs/*`, `src/__tests__` and `app/(auth)` are part of theirs. */
const AFTER_PATH = String.raw`(?:[~”.,;:]|\*(?<!/\*+)|_(?<![/@]_\w*)|\)(?<!\([^\s)]*\))){0,6}(?![^\s\x60])`;
/** A code span, which is stepped over, or a word such as `@path`, which Claude Code would take for a file to load. */
const IMPORT = new RegExp(String.raw`\x60[^\x60]*\x60|(?<=(?:^|\s)[*_~]{0,3})(@[^\s\x60]+?)(?=${AFTER_PATH})`, 'g');

/** The files whose lines Claude Code gives to every session of a project. */
export function ruleFilesOf(project: string): { shared: string; own: string } {
  const [atTop, below] = [join(project, 'CLAUDE.md'), join(project, '.claude', 'CLAUDE.md')];
  return { shared: existsSync(below) && !existsSync(atTop) ? below : atTop, own: join(project, 'CLAUDE.local.md') };
}

/** A text as one line that is safe in such a file. */
export async function asRule(text: string): Promise<string> {
  return oneLine(await redact(text))
    .replace(LIST_MARK, '')
    .replace(IMPORT, (whole, path?: string) => (path === undefined ? whole : `\`${path}\``));
}

/** The project's file that has this line already, whatever its case, punctuation and markup. */
export async function fileWithRule(project: string, rule: string): Promise<string | undefined> {
  const words = plainWords(rule);
  for (const path of Object.values(ruleFilesOf(project))) {
    // A file that cannot be read is reported if it is chosen.
    const lines = (await readExactly(path).catch(() => undefined))?.split('\n') ?? [];
    if (lines.some((line) => plainWords(line.replace(LIST_MARK, '')) === words)) return path;
  }
  return undefined;
}

/** A file's text as it is, and as it would be with the rule. */
export async function planRule(path: string, rule: string): Promise<{ before: string | undefined; after: string }> {
  const before = await readExactly(path);
  return { before, after: withRule(before ?? '', rule) };
}

/** Reads the file again, since it may have changed while the user read the diff. */
export async function addRule(path: string, rule: string): Promise<void> {
  await writeWhole(path, (await planRule(path, rule)).after);
}

/** Whether a file is in a repository that does not ignore it. */
export async function couldBeCommitted(project: string, path: string): Promise<boolean> {
  const isInRepository = (await gitOutput(project, ['rev-parse'])) !== undefined;
  return isInRepository && (await gitOutput(project, ['check-ignore', '--', basename(path)])) === undefined;
}

/** Only inserts, with the file's own line ends. */
function withRule(text: string, rule: string): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const heading = OWN_HEADING.exec(text);
  if (!heading) {
    const gap = text.trim() === '' || /\n\r?\n$/.test(text) ? '' : newline.repeat(text.endsWith('\n') ? 1 : 2);
    return [text + gap + HEADING, '', `- ${rule}`, ''].join(newline);
  }
  const start = heading.index + heading[0].length;
  const section = text.slice(start, start + (NEXT_HEADING.exec(text.slice(start))?.index ?? Infinity));
  const end = start + section.trimEnd().length;
  return `${text.slice(0, end)}${newline}- ${rule}${text.slice(end)}`;
}

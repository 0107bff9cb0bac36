import { dump, JSON_SCHEMA, load } from 'js-yaml';
import * as z from 'zod/mini';
import { LEVELS } from '../health/level';
import { lenient, text } from '../text/fields';

const FORMAT = 1;
/** People put a title above it, which stays with the text. */
const FRONT_MATTER = /^([^]{0,500}?\n)??[ \t]{0,8}---[ \t]{0,80}\n([^]{0,8000}?)\n[ \t]{0,8}---[ \t]{0,80}(?:\n|$)/;

/** Prettier reads no nested `.gitignore`, and would turn `__init__.py` into `**init**.py`. */
const KEEP_AS_WRITTEN = { start: '<!-- prettier-ignore-start -->', end: '<!-- prettier-ignore-end -->' };

/** What made a snapshot: a command of ours, or the hook before a manual or an automatic compaction. */
export type Trigger = 'save' | 'compact' | 'handoff' | 'pre-compact' | 'auto-compact';

const word = z.string().check(z.toLowerCase());
const isTime = (time: string): boolean => /^\d{4}-/.test(time) && !Number.isNaN(Date.parse(time));

// People edit these files, so every field may be missing or spoilt without costing the others.
const frontMatter = z.object({
  session: text,
  title: text,
  time: lenient(z.string().check(z.refine(isTime))),
  trigger: lenient(word),
  level: lenient(z.pipe(word, z.enum(LEVELS))),
  branch: text,
  metrics: lenient(z.record(z.string(), z.nullable(z.number()))),
  reach: lenient(z.number()),
});
export type SnapshotFacts = z.infer<typeof frontMatter>;

export function formatSnapshot(facts: SnapshotFacts, markdown: string): string {
  const fields = dump({ format: FORMAT, ...facts }, { flowLevel: 1, skipInvalid: true, lineWidth: -1 });
  return `---\n${fields}---\n\n${KEEP_AS_WRITTEN.start}\n${markdown.trim()}\n\n${KEEP_AS_WRITTEN.end}\n`;
}

/** Any text is a snapshot: one with no front matter has no facts. */
export function parseSnapshot(content: string): { facts: SnapshotFacts; markdown: string } {
  const clean = content.replace(/\r\n?/g, '\n').trim();
  const [whole = '', title = '', yaml = ''] = FRONT_MATTER.exec(clean) ?? [];
  const facts = readFacts(yaml);
  // Two rules with text between them are not front matter, and below a title only ours is taken for it.
  if (facts?.session === undefined && (title !== '' || facts?.time === undefined))
    return { facts: {}, markdown: clean };
  return {
    facts,
    markdown: (title + clean.slice(whole.length)).replace(/^<!-- prettier-ignore-\w+ -->\n?/gm, '').trim(),
  };
}

function readFacts(yaml: string): SnapshotFacts | undefined {
  try {
    const fields = Object.entries(load(yaml, { schema: JSON_SCHEMA }) as object);
    return z.parse(frontMatter, Object.fromEntries(fields.map(([key, value]) => [key.toLowerCase(), value])));
  } catch {
    return undefined;
  }
}

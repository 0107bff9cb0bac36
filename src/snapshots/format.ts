import { dump, JSON_SCHEMA, load } from 'js-yaml';
import * as z from 'zod/mini';
import { LEVELS } from '../health/level';

const FORMAT = 1;
/** People put a title above it, which stays with the text. */
const FRONT_MATTER = /^([^]{0,500}?\n)??[ \t]{0,8}---[ \t]{0,80}\n([^]{0,8000}?)\n[ \t]{0,8}---[ \t]{0,80}(?:\n|$)/;

/** What made a snapshot: a command of ours, or the hook before a manual or an automatic compaction. */
export type Trigger = 'save' | 'compact' | 'handoff' | 'pre-compact' | 'auto-compact';

const optional = <Shape extends z.ZodMiniType>(shape: Shape): z.ZodMiniCatch<z.ZodMiniOptional<Shape>> =>
  z.catch(z.optional(shape), undefined);
const word = z.string().check(z.toLowerCase());

// People edit these files, so every field may be missing or spoilt without costing the others.
const frontMatter = z.object({
  session: optional(z.string()),
  time: optional(z.string().check(z.refine((time) => /^\d{4}-/.test(time) && !Number.isNaN(Date.parse(time))))),
  trigger: optional(word),
  level: optional(z.pipe(word, z.enum(LEVELS))),
  branch: optional(z.string()),
  metrics: optional(z.record(z.string(), z.nullable(z.number()))),
  reach: optional(z.number()),
});
export type SnapshotFacts = z.infer<typeof frontMatter>;

export function formatSnapshot(facts: SnapshotFacts, markdown: string): string {
  const fields = dump({ format: FORMAT, ...facts }, { flowLevel: 1, skipInvalid: true, lineWidth: -1 });
  return `---\n${fields}---\n\n${markdown.trim()}\n`;
}

/** Any text is a snapshot: one with no front matter has no facts. */
export function parseSnapshot(content: string): { facts: SnapshotFacts; markdown: string } {
  const text = content.replace(/\r\n?/g, '\n').trim();
  const [whole = '', title = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  const facts = readFacts(yaml);
  // Two rules with text between them are not front matter, and below a title only ours is taken for it.
  if (facts?.session === undefined && (title !== '' || facts?.time === undefined)) return { facts: {}, markdown: text };
  return { facts, markdown: (title + text.slice(whole.length)).trim() };
}

function readFacts(yaml: string): SnapshotFacts | undefined {
  try {
    const fields = Object.entries(load(yaml, { schema: JSON_SCHEMA }) as object);
    return frontMatter.parse(Object.fromEntries(fields.map(([key, value]) => [key.toLowerCase(), value])));
  } catch {
    return undefined;
  }
}

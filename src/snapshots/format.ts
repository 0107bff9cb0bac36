import { dump, JSON_SCHEMA, load } from 'js-yaml';
import * as z from 'zod/mini';
import { LEVELS } from '../health/level';

const FORMAT = 1;
const FRONT_MATTER = /^\s*---[ \t]*\n([^]{0,8000}?)\n---[ \t]*(?:\n|$)/;

/** What made a snapshot: a command of ours, or the hook before a manual or an automatic compaction. */
export type Trigger = 'save' | 'compact' | 'handoff' | 'pre-compact' | 'auto-compact';

const optional = <Shape extends z.ZodMiniType>(shape: Shape): z.ZodMiniCatch<z.ZodMiniOptional<Shape>> =>
  z.catch(z.optional(shape), undefined);

// People edit these files, so every field may be missing or spoilt without costing the others.
const frontMatter = z.object({
  session: optional(z.string()),
  time: optional(z.string().check(z.refine((time) => !Number.isNaN(Date.parse(time))))),
  trigger: optional(z.string()),
  level: optional(z.enum(LEVELS)),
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
  const text = content.replace(/\r\n?/g, '\n');
  const match = FRONT_MATTER.exec(text);
  const facts = match && readFacts(match[1] ?? '');
  return facts ? { facts, markdown: text.slice(match[0].length).trim() } : { facts: {}, markdown: text.trim() };
}

function readFacts(yaml: string): SnapshotFacts | undefined {
  try {
    const fields = Object.entries(load(yaml, { schema: JSON_SCHEMA }) as object);
    const facts = frontMatter.parse(Object.fromEntries(fields.map(([key, value]) => [key.toLowerCase(), value])));
    // Two rules with text between them are not front matter.
    return facts.session === undefined && facts.time === undefined ? undefined : facts;
  } catch {
    return undefined;
  }
}

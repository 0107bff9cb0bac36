/** One line of a section, which stands by itself. */
export interface Item {
  text: string;
  /** The transcript line that it comes from, or `null` if the user wrote it. */
  line: number | null;
  /** When the user last said it, or a check last showed it. An earlier deletion does not cover it. */
  confirmedAt?: string;
}

export interface KeyFile {
  path: string;
  why: string;
  line: number | null;
}

/** When the budget is short, `done` loses its first items, and `pending` and `keyFiles` their last. */
export interface Summary {
  goal: string | null;
  decisions: Item[];
  done: Item[];
  pending: Item[];
  keyFiles: KeyFile[];
  doNotRepeat: Item[];
}

export const ITEM_SECTIONS = ['decisions', 'done', 'pending', 'doNotRepeat'] as const;
export type ItemSection = (typeof ITEM_SECTIONS)[number];

/** The sections that are never cut. */
export const KEPT_SECTIONS = ['decisions', 'doNotRepeat'] as const;
export type KeptSection = (typeof KEPT_SECTIONS)[number];

export function emptySummary(): Summary {
  return { goal: null, decisions: [], done: [], pending: [], keyFiles: [], doNotRepeat: [] };
}

/** The summary as it is shown, without what only edits need. */
export function withoutTimes(summary: Summary): Summary {
  const bare = ITEM_SECTIONS.map(
    (section) => [section, summary[section].map(({ text, line }) => ({ text, line }))] as const,
  );
  return { ...summary, ...Object.fromEntries(bare) };
}

/** The summary with `change` applied to each of its texts. */
export function mapTexts(summary: Summary, change: (text: string) => string): Summary {
  const items = (section: ItemSection): Item[] =>
    summary[section].map((item) => ({ ...item, text: change(item.text) }));
  return {
    goal: summary.goal === null ? null : change(summary.goal),
    decisions: items('decisions'),
    done: items('done'),
    pending: items('pending'),
    keyFiles: summary.keyFiles.map((file) => ({ ...file, path: change(file.path), why: change(file.why) })),
    doNotRepeat: items('doNotRepeat'),
  };
}

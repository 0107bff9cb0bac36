const BULLET = /^(?:[-*+•]|\d{1,4}[.)])(?:\s+|$)/;
const HEADING = /^#{1,6}\s/;
const TAG_OR_RULE = /^(?:<\/?[a-z!]|---+$)/i;
const BARE_LABEL = /^[^:：]{1,34}[:：](?:\*\*|__)?$/;

/** A row of Markdown, with those that it was wrapped onto. */
export interface Row {
  kind: 'heading' | 'bullet' | 'divider' | 'text';
  /** Without its bullet or its `#`. */
  content: string;
  indent: number;
  followsBlank: boolean;
}

/** The rows of a text as people edit it, without blank ones and comments. */
export function outlineOf(markdown: string): Row[] {
  const raws = markdown.normalize().split(/\r\n?|\n/);
  const lastCommentEnd = raws.findLastIndex((raw) => raw.trimEnd().endsWith('-->'));
  const rows: Row[] = [];
  let [followsBlank, isInComment, takesMore] = [false, false, false];

  raws.forEach((raw, at) => {
    const text = raw.trim();
    isInComment ||= text.startsWith('<!--') && at <= lastCommentEnd;
    if (isInComment) isInComment = !text.includes('-->');
    else if (text === '') followsBlank = true;
    else {
      const row = { ...readMark(text), indent: raw.length - raw.trimStart().length, followsBlank };
      const last = rows.at(-1);
      if (last && takesMore && isWrappedFrom(last, row)) last.content += ` ${text}`;
      else {
        rows.push(row);
        takesMore = row.kind === 'bullet' && !BARE_LABEL.test(row.content);
      }
      followsBlank = false;
    }
  });
  return rows;
}

function readMark(text: string): Pick<Row, 'kind' | 'content'> {
  if (HEADING.test(text)) return { kind: 'heading', content: text.replace(HEADING, '') };
  if (BULLET.test(text)) return { kind: 'bullet', content: text.replace(BULLET, '') };
  return { kind: TAG_OR_RULE.test(text) ? 'divider' : 'text', content: text };
}

function isWrappedFrom(last: Row, { kind, indent, followsBlank }: Row): boolean {
  return kind === 'text' && !followsBlank && indent > last.indent;
}

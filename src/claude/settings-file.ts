import { createScanner, parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import * as z from 'zod/mini';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { parseJson } from '../text/json';

/** Far above any real file, and far below what the recursion of a parser survives. */
const MOST_LEVELS = 100;

const jsonObject = z.record(z.string(), z.unknown());
const editable = z.looseObject({ env: z.optional(jsonObject), hooks: z.optional(jsonObject) });
export type EditableSettings = z.infer<typeof editable>;

/** The settings in a file's text. A blank file has none, and one that Claude Code would not read is refused. */
export function parseSettings(path: string, text = ''): EditableSettings {
  const json = text.replace(/^\uFEFF/, ' ');
  if (isTooDeep(json))
    throw new Problem(t('{0} is nested over {1} levels deep, so it was left alone.', path, MOST_LEVELS));
  const value = json.trim() === '' ? {} : parseJson(json);
  if (value === undefined) throw notJson(path, json);
  const result = z.safeParse(editable, value);
  if (result.success) return result.data;
  const key = result.error.issues[0]?.path.join('.') ?? '';
  throw new Problem(
    key === ''
      ? t('{0} does not hold a JSON object, so it was left alone.', path)
      : t('"{0}" in {1} is not a JSON object, so the file was left alone.', key, path),
  );
}

function isTooDeep(json: string): boolean {
  const scanner = createScanner(json, true);
  for (let depth = 0; scanner.getPosition() < json.length;) {
    scanner.scan();
    const first = json.charAt(scanner.getTokenOffset());
    if (first === '}' || first === ']') depth = Math.max(0, depth - 1);
    else if ((first === '{' || first === '[') && ++depth > MOST_LEVELS) return true;
  }
  return false;
}

function notJson(path: string, json: string): Problem {
  const errors: ParseError[] = [];
  parse(json, errors, { disallowComments: true });
  const [first] = errors;
  const before = json.slice(0, first?.offset).trimEnd();
  const isTrailingComma = before.endsWith(',') && /[}\]]/.test(json.charAt(first?.offset ?? 0));
  const line = (isTrailingComma ? before : json.slice(0, first?.offset)).split(/\r\n?|\n/).length;
  if (isTrailingComma) return new Problem(t('{0} has a comma too many on line {1}, so it was left alone.', path, line));
  return new Problem(
    first && printParseErrorCode(first.error) === 'InvalidCommentToken'
      ? t('{0} has a comment on line {1}, which JSON does not allow, so it was left alone.', path, line)
      : t('{0} is not valid JSON on line {1}, so it was left alone.', path, line),
  );
}

import { toJson } from './json';

/**
 * Marks untrusted data for a prompt. Whatever in the data looks like the fence's own tag has its `<` escaped,
 * so nothing in it can close the fence or open another.
 */
export function fence(kind: string, data: unknown): string {
  const label = kind.replace(/[^\p{L}\p{N} _.-]/gu, '_');
  const text = typeof data === 'string' ? data : toJson(data);
  const inert = text.replace(/<(?=[\s/\\\p{Cf}]*untrusted)/giu, '&lt;');
  return `<untrusted-data kind="${label}">\n${inert}\n</untrusted-data>`;
}

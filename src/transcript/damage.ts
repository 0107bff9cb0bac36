import { parseLine, type TranscriptRecord } from './records';

interface Salvaged {
  records: TranscriptRecord[];
  /** Something besides them was on the line, and cannot be read. */
  hasRemains: boolean;
}

/** The whole records on a line that is not JSON. A crash leaves NUL bytes, or half a record with no line break. */
export function salvage(line: string): Salvaged {
  // As line breaks they may stand around a record, but not inside its text: a file in UTF-16 stays unreadable.
  let rest = line.replaceAll('\0', '\n').trim();
  const [first, last]: [TranscriptRecord[], TranscriptRecord[]] = [[], []];
  for (const isFromEnd of [false, true]) {
    while (rest !== '') {
      const length = objectLength(rest, isFromEnd);
      const record = length > 0 && parseLine(isFromEnd ? rest.slice(-length) : rest.slice(0, length));
      // Half a record may end in an object of its own, but that names no session.
      if (!record || (isFromEnd && record.sessionId === undefined)) break;
      if (isFromEnd) last.push(record);
      else first.push(record);
      rest = (isFromEnd ? rest.slice(0, -length) : rest.slice(length)).trim();
    }
  }
  return { records: [...first, ...last.reverse()], hasRemains: rest !== '' };
}

/** The length of the JSON object with which a text begins or ends, or 0. */
function objectLength(json: string, isFromEnd: boolean): number {
  const [opening, closing] = isFromEnd ? ['}', '{'] : ['{', '}'];
  let [depth, isInString] = [0, false];
  for (let length = 1; length <= json.length; length++) {
    const at = isFromEnd ? json.length - length : length - 1;
    if (json[at] === '"' && !isEscaped(json, at)) isInString = !isInString;
    else if (!isInString && json[at] === opening) depth++;
    else if (!isInString && json[at] === closing) depth--;
    if (depth <= 0) return length > 1 ? length : 0;
  }
  return 0;
}

function isEscaped(json: string, at: number): boolean {
  let backslashes = 0;
  while (json[at - 1 - backslashes] === '\\') backslashes++;
  return backslashes % 2 === 1;
}

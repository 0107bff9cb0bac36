import { printable } from '../text/excerpt';
import type { Happening, Prompt } from './events';
import { isFromPerson, plainText } from './records';
import type { Fields } from './shapes';

/** Tags that editors and Claude Code put around or beside what a person typed. */
const WRAPPER = /<(ide_[a-z_]{1,40}|system[-_](?:reminder|instruction))>/;
const PASTE = /<(pasted_content)(?: id="[^"]{0,40}")?>/;
const NOT_TYPED =
  /^(<(local-command-[a-z]+|[a-z-]{1,40}-(?:event|message|notification|hook|input)|tick)[ >]|Operation stopped by hook:|Unknown (skill|slash command):|Stop hook feedback:|Caveat: The messages below were generated|Tool loaded\.$)/;
const SHELL_TAG = /<\/?bash-(?:input|stdout|stderr)>/g;
const APPROVED_PLAN = /^Implement the following plan:/;

/** What a `user` record says besides its tool results. */
export function readWords(record: Fields, blocks: Fields[], hasResults: boolean): Happening | undefined {
  const text = plainText(blocks);
  if (record.isCompactSummary === true) return { kind: 'claudeSummary', text };
  if (record.isMeta === true) return undefined;
  const hasImage = blocks.some((block) => block.type === 'image' || block.type === 'document');
  const happening = readUserText(text, hasImage);
  if (happening?.kind !== 'prompt') return happening;
  if (hasResults) return happening.text ? { kind: 'remark', source: 'note', text: happening.text } : undefined;
  return isFromPerson(record) ? happening : undefined;
}

/** What the text of a `user` record is: a prompt, or one of the things that only look like one. */
export function readUserText(raw: string, hasImage = false): Happening | undefined {
  const { rest } = takeOut(raw, WRAPPER);
  const text = rest.trim();
  if (text.startsWith('[Request interrupted by user')) return { kind: 'interruption' };
  if (text.startsWith('<task-notification>')) return { kind: 'backgroundReport', text };
  if (text.startsWith('<command-name>')) return { kind: 'localCommand', ...readCommand(text) };
  if (text.startsWith('<command-message>')) {
    const { name, args } = readCommand(text);
    return prompt('command', `${name} ${args}`);
  }
  if (text.startsWith('<bash-input>')) return { kind: 'userCommand', command: text.replace(SHELL_TAG, '') };
  if (/^<bash-std(?:out|err)>/.test(text))
    return { kind: 'userCommandOutput', output: text.replace(SHELL_TAG, '\n').trim() };
  if (text.startsWith('<local-command-stdout>')) return readModelChoice(text);
  if (text === '/compact' || NOT_TYPED.test(text) || (text === '' && !hasImage)) return undefined;
  return prompt(APPROVED_PLAN.test(text) ? 'plan' : 'typed', text);
}

function prompt(source: Prompt['source'], text: string): Prompt {
  const { rest, inner } = takeOut(text, PASTE);
  return { kind: 'prompt', source, text: rest.trim(), pasted: inner.map((paste) => paste.trim()) };
}

function readCommand(text: string): { name: string; args: string } {
  const start = text.indexOf('<command-args>');
  const args = start === -1 ? '' : text.slice(start + '<command-args>'.length, text.lastIndexOf('</command-args>'));
  return { name: /<command-name>([^<]*)/.exec(text)?.[1] ?? '', args };
}

function readModelChoice(output: string): Happening | undefined {
  const choice = /Set model to ([^<\n]*)/.exec(printable(output.slice(0, 400)))?.[1];
  const id = choice && /claude-[\w.-]+(\[1m\])?/.exec(choice)?.[0];
  return id ? { kind: 'model', id } : undefined;
}

/** Splits off every element that `opening` matches. One that is never closed stays. */
function takeOut(text: string, opening: RegExp): { rest: string; inner: string[] } {
  const inner: string[] = [];
  let kept = '';
  let rest = text;
  for (let match = opening.exec(rest); match; match = opening.exec(rest)) {
    const start = match.index + match[0].length;
    const end = rest.indexOf(`</${match[1] ?? ''}`, start);
    const after = end === -1 ? 0 : rest.indexOf('>', end) + 1;
    if (after === 0) break;
    kept += rest.slice(0, match.index);
    inner.push(rest.slice(start, end));
    rest = rest.slice(after);
  }
  return { rest: kept + rest, inner };
}

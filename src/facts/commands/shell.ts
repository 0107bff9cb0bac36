import { parse } from 'shell-quote';
import { baseName } from '../../text/paths';

/** One command of a shell line. `shell-quote` reads its words, but knows no line breaks or here-documents. */
export interface Command {
  /** As typed, without redirections of its output streams. */
  text: string;
  /** In lower case, without its folder and without wrappers such as `npx`. */
  program: string;
  args: string[];
  /** The file that its output goes to. */
  output: string | undefined;
  /** What joins it to the next command. */
  then: '&&' | '||' | '|' | ';' | '&' | 'end';
}

const MAX_CHARS = 8000;
const MOST_COMMANDS = 60;
const HERE_DOCUMENT = /<<-? ?(['"]?)(\w{1,40})\1([^\n]{0,500})\n[^]*?(?:\n[ \t]{0,40}\2(?!\w)|$)/g;
/** Quotes, substitutions and escapes are stepped over. Then a comment, or an operator. */
const BOUNDARY =
  /"(?:[^"\\]|\\[^]|\\$)*"?|'[^']*'?|\$\([^()]*\)|\\[^]|[<>]&|&>|(?<!\S)(#[^\n]*)|(&&|\|\||\|&?|[;\n&])/g;
const STREAMS = /\s(?:[\d*]?>&\d|[\d&*]?> ?(?:\/dev\/null|\$null)|2>>? ?\S+)/g;
const WRAPPER =
  /^(?:(?:\w+=\S*|sudo|time|env|nice|nohup|command|xcrun|rtk|timeout \S+|(?:npx|bunx|uvx)(?: -y| --yes)?|(?:uv|poetry|pipenv|pdm|hatch) run(?: --\S+)*|(?:bundle|npm|pnpm|yarn|mise)(?: --?\S+(?: [^-\s]\S*)?)* exec(?: --)?|(?:\S*[/\\])?(?:python[\d.]*|py)(?:\.exe)? -m) )+/;

export function commandsIn(line: string, isPowerShell: boolean): readonly Command[] {
  const escape = isPowerShell ? '`' : '\\';
  const whole = line.replace(HERE_DOCUMENT, '<<$2$3').replaceAll(`${escape}\n`, ' ');
  // What lies past the limit is one unknown command, so that no exit code is given to the wrong one.
  const script = whole.length > MAX_CHARS ? `${whole.slice(0, whole.lastIndexOf(' ', MAX_CHARS) + 1)}; …` : whole;
  const commands: Command[] = [];
  let [start, text] = [0, ''];
  const add = (then: Command['then']): void => {
    if (/[^\s(){}]/.test(text)) commands.push(commandOf(text, then, escape));
    text = '';
  };
  for (const { 0: match, 1: comment, 2: operator, index } of script.matchAll(BOUNDARY)) {
    if (commands.length >= MOST_COMMANDS) return [...commands, commandOf('…', ';', escape)];
    if (comment === undefined && operator === undefined) continue;
    text += script.slice(start, index);
    start = index + match.length;
    if (operator) add(operator === '\n' ? ';' : (operator.replace('|&', '|') as Command['then']));
  }
  text += script.slice(start);
  add('end');
  const last = commands.at(-1);
  if (last?.then === ';') last.then = 'end';
  return commands;
}

function commandOf(typed: string, then: Command['then'], escape: string): Command {
  const plain = typed.replace(STREAMS, '').trim();
  // The brackets of a subshell.
  const opened = plain.startsWith('(') ? plain.slice(1) : plain;
  const text = opened.endsWith(')') && !opened.includes('(') ? opened.slice(0, -1) : opened;
  const words: string[] = [];
  let [output, before]: (string | undefined)[] = [];
  for (const token of tokensOf(text, escape)) {
    const word = typeof token === 'string' ? token : 'pattern' in token ? token.pattern : undefined;
    if (word !== undefined && before === undefined) words.push(word);
    if (word !== undefined && /^&?>/.test(before ?? '')) output = word;
    before = word === undefined && typeof token === 'object' && 'op' in token ? token.op : undefined;
  }
  const start = words.slice(0, 16).map((word) => word.replaceAll(' ', '_'));
  const wrapped = (WRAPPER.exec(start.join(' '))?.[0].split(' ').length ?? 1) - 1;
  const args = words.slice(wrapped + 1);
  const name = baseName(words[wrapped]?.slice(-200) ?? '').toLowerCase();
  return { text, program: name.replace(/\.(exe|cmd|bat)$/, ''), args, output, then };
}

function tokensOf(text: string, escape: string): ReturnType<typeof parse<string>> {
  // Most commands have no quoting, and `shell-quote` is slow to start.
  if (!/["'\\`<>()]/.test(text)) return text.split(/\s+/);
  try {
    // To `shell-quote`, a `#` inside a word opens a comment.
    return parse<string>(text.replace(/(?<=\w)#/g, `${escape}#`), (name) => `$${name}`, { escape });
  } catch {
    return [];
  }
}

/** The arguments that are no options. */
export function operandsOf({ args }: Pick<Command, 'args'>): string[] {
  return args.filter((arg) => arg !== '' && !arg.startsWith('-'));
}

/** A git command from its subcommand on, or nothing. */
export function gitArgs({ program, args }: Command): string[] {
  if (program !== 'git') return [];
  const start = args.findIndex((arg, at) => !arg.startsWith('-') && !/^-[Cc]$/.test(args[at - 1] ?? ''));
  return start === -1 ? [] : args.slice(start);
}

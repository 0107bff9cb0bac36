import { looksAtLeast, type Look } from './judge';
import { labelsIn, type Kind, type Label } from './labels';
import { LINKS, type Tie } from './links';
import { valueAt, type Range, type Value } from './values';

// prettier-ignore
const LEAST_LOOK: Record<Kind, Record<Tie, Look>> = {
  //          NAME=x              name: "x"          name: x            name is x        name x
  password: { assigned: 'words',  quoted: 'words',   listed: 'word',    said: 'number',  beside: 'mixed' },
  pass:     { assigned: 'word',   quoted: 'word',    listed: 'number',  said: 'number',  beside: 'random' },
  token:    { assigned: 'word',   quoted: 'mixed',   listed: 'mixed',   said: 'mixed',   beside: 'random' },
  key:      { assigned: 'random', quoted: 'random',  listed: 'random',  said: 'random',  beside: 'random' },
};

/** `MAX_TOKEN=4096` counts tokens. */
const COUNT = /^\d{1,9}$/;
const ARGUMENT_ENDS = /^[,)]/;
const STATEMENT_ENDS = /^[;)]/;
/** Another word follows that is not the next label. */
const SENTENCE_GOES_ON = /^ (?:[\p{L}\d|=?]+(?![\p{L}\d:])|\/\w)/u;

/** The secrets that follow a name for one, in code, settings or a sentence. */
export function* afterLabels(text: string): Generator<Range> {
  let hiddenTo = 0;
  for (const label of labelsIn(text)) {
    const secret = label.end > hiddenTo && secretAfter(text, label);
    if (!secret) continue;
    hiddenTo = secret[1];
    yield secret;
  }
}

function secretAfter(text: string, { kind, name, end }: Label): Range | undefined {
  for (const { tie, link } of LINKS) {
    link.lastIndex = end;
    const value = link.test(text) && valueAt(text, link.lastIndex);
    if (!value || (kind === 'token' && COUNT.test(value.text))) continue;
    if (looksAtLeast(value.text, LEAST_LOOK[kind][tieOf(tie, name, value)])) return value.range();
  }
  return undefined;
}

/** Quotes make a tie firmer. It is looser where a bare word may be a variable, or the start of a sentence. */
function tieOf(tie: Tie, name: string, value: Value): Tie {
  const { quotes, following } = value;
  const isOption = name.startsWith('-');
  const isEnvironmentVariable = name === name.toUpperCase() && name.includes('_');
  if (tie === 'beside') return isOption ? tieOf('listed', name, value) : tie;
  if (tie === 'assigned' && isEnvironmentVariable) return tie;
  if (quotes) return quotes === 'backticks' ? 'listed' : 'quoted';
  if (tie === 'assigned') return ARGUMENT_ENDS.test(following) ? 'said' : tie;
  return STATEMENT_ENDS.test(following) || SENTENCE_GOES_ON.test(following) ? 'said' : tie;
}

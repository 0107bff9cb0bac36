import type { KeyFile } from '../../document/summary';
import { excerpt } from '../../text/excerpt';
import { has } from '../cues/match';
import { explanationsOf } from '../findings/explanations';
import type { Finding } from '../findings/finding';
import { instructionsIn } from '../findings/instructions';
import { GOAL_CHARS } from '../progress/goal-text';
import { passagesOf, type Passage } from '../reading/passages';
import { ITEM_CHARS, leadsOn, weightOf } from '../reading/prose';
import { Scene } from '../reading/scene';
import { toSpeech } from '../reading/speech';

const READ_CHARS = 200_000;
/** Claude Code asks for these sections, in English whatever the session's language. */
const SECTION =
  /^[#* \t]{0,8}\d{1,2}\. \**(Primary Request|Key Technical|Files and Code|Errors and|Problem Solving|All User Messages|Pending Tasks|Current Work|Optional Next Step)[^:\n]{0,40}:?\**:?/gim;
const NOTHING =
  /^(?:none|no (?:explicit |other )?pending|there (?:are|is) no|all .{0,40}(?:complete|done))|\b(?:DONE|COMPLETED?)\b/i;

interface Recollection {
  goal: string;
  findings: Finding[];
  pending: string[];
  keyFiles: Omit<KeyFile, 'line'>[];
}

function sectionsOf(summary: string): (name: string) => Passage[] {
  const read = summary.slice(0, READ_CHARS);
  const parts = read.split(SECTION);
  return (name) => {
    const at = parts.findLastIndex((part, index) => index % 2 === 1 && part.toLowerCase().startsWith(name));
    // A summary in another shape is all there is to read.
    const text = at !== -1 ? parts[at + 1] : parts.length === 1 && name === 'primary' ? read.replace(/^.*/, '') : '';
    const [body = ''] = (text ?? '').split(/\n(?:If you need specific|Please continue the conv)/);
    const margin = /^ *(?=[-*\w])/m.exec(body.slice(body.indexOf('\n') + 1))?.[0] ?? '';
    return passagesOf(body.replaceAll(`\n${margin}`, '\n'));
  };
}

export function pendingIn(summary: string): string[] {
  return sectionsOf(summary)('pending')
    .filter((passage) => !passage.isNested && !leadsOn(passage.text) && !NOTHING.test(passage.text))
    .map((passage) => excerpt(passage.text, 200))
    .slice(0, 8);
}

/** What Claude's own summary tells of a history that this transcript does not hold. */
export function recollect(summary: string, scene: Scene): Recollection {
  const section = sectionsOf(summary);
  const asked = section('primary').filter((passage) => weightOf(passage.text) >= 2);
  const latest = asked.findLast((passage) => /^[^:]{0,30}\b(?:current|latest|most recent)/i.test(passage.text));
  const goal = (latest ?? asked[0])?.sentences.find((sentence) => weightOf(sentence) >= 2) ?? '';

  const said = section('all user').flatMap((passage) => {
    const speech = toSpeech(/["“](.+)["”]/.exec(passage.text)?.[1] ?? '', 'prompt', 0);
    return speech ? instructionsIn(speech, new Scene()) : [];
  });
  const told = ['primary', 'key technical', 'problem'].flatMap((name) => section(name));
  const reported = told
    .flatMap(({ sentences }) => sentences)
    .filter((sentence) => has(sentence, 'rule') && weightOf(sentence) >= 2 && sentence !== goal)
    .map((sentence): Finding => ({ kind: 'decision', by: 'claude', parts: [excerpt(sentence, ITEM_CHARS)] }));
  return {
    goal: excerpt(goal, GOAL_CHARS),
    findings: [...said, ...reported, ...explanationsOf(told), ...errorsIn(section('errors'))],
    pending: pendingIn(summary),
    keyFiles: filesIn(section('files'), scene),
  };
}

/** Each error that is listed, with its fix. */
function errorsIn(passages: Passage[]): Finding[] {
  const errors: string[][] = [];
  for (const passage of passages) {
    if (!passage.isNested) errors.push([]);
    errors.at(-1)?.push(passage.text);
  }
  return errors
    .map((lines) => (lines.length > 2 ? [lines[0], lines.at(-1)] : lines).join(' '))
    .filter(
      (text) => weightOf(text) >= 3 && !/^no(?:ne)?\b|\b(?:lint|typo|unused|format|not (?:been )?read)/i.test(text),
    )
    .map((text) => ({ kind: 'deadEnd', by: 'claude', parts: [excerpt(text, ITEM_CHARS)] }));
}

function filesIn(passages: Passage[], scene: Scene): Recollection['keyFiles'] {
  return passages.flatMap((passage, at) => {
    const [, path, rest = ''] = /^`?([^\s`]+\.\w{1,10})(?:`|\b)[\s:—–-]*(.*)/.exec(passage.text) ?? [];
    const below = passages[at + 1];
    const why =
      (weightOf(rest) < 2 || rest.startsWith('(')) && below?.isNested ? below.text.replace(/[:：]$/, '') : rest;
    return path && !passage.isNested ? [{ path: scene.pathOf(path), why: excerpt(why, 120) }] : [];
  });
}

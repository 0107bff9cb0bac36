import { excerpt } from '../../text/excerpt';
import { POINTS_BACK } from '../../words/lexicon/topic-phrases';
import { says } from '../../words/phrases';
import { termsOf } from '../../words/terms';
import { has, withoutOpening } from '../cues/match';
import type { Passage } from '../reading/passages';
import { capitalised, closed, isQuestion, isStatement, ITEM_CHARS, trimmed, weightOf } from '../reading/prose';
import type { Scene } from '../reading/scene';
import { questionIn, type Speech } from '../reading/speech';
import type { Finding } from './finding';

/** In a reply this short, the yes may come last. */
const BRIEF_CHARS = 60;
const OPTION_WORD = '(?:option|opci[oó]n|opção|op|approach|방법|옵션|案|オプション)';
const NAMED_OPTION = new RegExp(`(?:^|\\s)${OPTION_WORD} ?#?([1-9]|[a-e])(?![a-z\\d])`, 'i');
const LEADING_OPTION =
  /^(?:(?:la|el|go with|let's do) )?#?([1-9]|[A-E]|[a-e](?=[).]|$))(?:$|[).,!번]| (?:please|is|does|sounds|seems|looks|works))/;
const ORDINALS = [
  ['first', 'primer[oa]|primeir[oa]', '첫'],
  ['second', 'segund[oa]', '두'],
  ['third', 'tercer[oa]|terceir[oa]', '세'],
].map(
  ([english, iberian, korean]) =>
    new RegExp(
      `\\bthe ${english}(?: one| option|[.!]?$)|\\b(?:la|el|a|o) (?:${iberian})(?: op|[,.!]|$)|^${korean} ?번째`,
      'i',
    ),
);
const LISTED_OPTION = new RegExp(`^${OPTION_WORD} ?([1-9a-e])(?: ?[:.)(—–-]|$) ?`, 'i');

/** What a reply to Claude's proposal settles. The item states the proposal, since "yes" says nothing. */
export function verdictIn(speech: Speech, scene: Scene): Finding | undefined {
  const [first = ''] = speech.paragraphs[0] ?? [];
  if (!scene.isAnswered || isQuestion(first)) return undefined;
  const option = pickedOption(first, scene.said);
  if (option) return { kind: 'decision', by: 'user', frame: 'approved', parts: [excerpt(option, ITEM_CHARS)] };

  const last = speech.text.length < BRIEF_CHARS ? (speech.paragraphs.at(-1)?.at(-1) ?? '') : '';
  const isNo = has(first, 'no') && !has(first, 'rejection');
  // A bare "ok" before a new request is no answer.
  const isYes =
    !isNo &&
    (has(first, 'yes') || (!isQuestion(last) && has(last, 'yes'))) &&
    !(/^ok/i.test(first) && weightOf(speech.text) > 0);
  const proposal = isNo || isYes ? proposalIn(scene) : undefined;
  if (!proposal) return undefined;
  if (isYes) return { kind: 'decision', by: 'user', frame: 'approved', parts: [proposal] };
  return /\S \S+ \S/.test(first)
    ? { kind: 'deadEnd', by: 'user', frame: 'declinedBecause', parts: [proposal, excerpt(first, 200)] }
    : { kind: 'deadEnd', by: 'user', frame: 'declined', parts: [proposal] };
}

function pickedOption(reply: string, said: Passage[]): string | undefined {
  const ordinal = reply.length < BRIEF_CHARS ? ORDINALS.findIndex((pattern) => pattern.test(reply)) + 1 : 0;
  const picked = ordinal ? `${ordinal}` : (NAMED_OPTION.exec(reply) ?? LEADING_OPTION.exec(reply))?.[1]?.toLowerCase();
  if (!picked) return undefined;
  const named = said.findLastIndex(
    ({ sentences }) => LISTED_OPTION.exec(sentences[0] ?? '')?.[1]?.toLowerCase() === picked,
  );
  const at = named === -1 ? said.findLastIndex(({ marker }) => marker?.toLowerCase() === picked) : named;
  const title = said[at]?.sentences
    .join(' ')
    .replace(LISTED_OPTION, '')
    .replace(/,? or$/, '');
  if (title === undefined) return undefined;
  const below = said[at + 1];
  const detail = title.length < 60 && below && (below.marker ?? '-') === '-' ? below.sentences[0] : undefined;
  return detail && !isQuestion(detail) && !LISTED_OPTION.test(detail) ? `${closed(title)} ${closed(detail)}` : title;
}

function proposalIn(scene: Scene): string | undefined {
  const question = questionIn(scene);
  const isRoutine = question === undefined || has(question, 'procedure');
  const passages = scene.said.slice(-6).filter(({ level }) => !level);
  const statements = passages.flatMap(({ sentences }) => sentences).filter(isStatement);
  const suggestion = statements.findLast((sentence) => has(sentence, 'offer', 'chosen', 'remedy'));
  if (isRoutine) return suggestion && closed(excerpt(trimmed(suggestion), ITEM_CHARS));

  const isWhole = termsOf(question).size >= 2 && weightOf(question) > 0;
  if (isWhole && !says(POINTS_BACK, question)) return excerpt(asProposal(question), ITEM_CHARS);
  // "Shall I do that?" points at what Claude suggested, stressed or said last.
  const stressed = passages.findLast(({ hasEmphasis, marker }) => hasEmphasis && !marker)?.sentences.find(isStatement);
  const ground = suggestion ?? stressed ?? (has(question, 'offer') ? statements.at(-1) : undefined);
  if (!ground) return isWhole ? excerpt(asProposal(question), ITEM_CHARS) : undefined;
  const proposed = asProposal(question);
  // A yes does not say which of several, and an open question adds nothing to what was suggested.
  if (!suggestion && weightOf(question) === 0 && /, (?:or|o|ou) /.test(question)) return undefined;
  const isOpen = weightOf(question) === 0 || (proposed === question && !has(question, 'offer'));
  return [closed(excerpt(trimmed(ground), 200)), ...(isOpen ? [] : [excerpt(proposed, 160)])].join(' ');
}

/** "Want me to drop the cache?" proposes "Drop the cache." */
function asProposal(question: string): string {
  const proposal = withoutOpening('offer', question.replace(/^¿/, ''));
  return proposal.length < question.length - 1 ? capitalised(proposal.replace(/\?$/, '.')) : question;
}

import { Pace } from '../files/pace';
import type { Message } from './messages';
import { passagesOf, textOf, type Passage } from './passages';
import type { Term } from './query';

/** Of the passages that hold a term, only this many are ranked: those with the most and the rarest terms. */
const SHORTLIST = 150;
const MOST_REPEATS = 20;
const MOST_REMEMBERED_TERMS = 200;
const WORD = /[^\s、。]+/g;
/** What was said counts for more than a tool's output. */
const WEIGHTS: Record<Message['kind'], number> = {
  words: 1,
  note: 1,
  plan: 0.9,
  summary: 1,
  command: 0.8,
  report: 0.5,
  result: 0.45,
};
const USERS_OWN = 1.2;
/** After the best few passages of one message, each further one counts this much less than the one before. */
const BEST_FEW = 3;
const SAME_MESSAGE = 0.7;
const LESS_LIKELY = 0.6;
/** BM25 favours short passages less than usual: the shortest, such as "Let me check X", only announce a step. */
const BM25 = { k: 1.2, b: 0.4, d: 0.5 };

/** The passages of some messages. It builds no index of all their words, since one search reads few of them. */
export class Passages {
  private readonly all: Passage[] = [];
  /** What each passage is found by. */
  private readonly texts: string[] = [];
  private readonly weights: number[] = [];
  /** The passages that hold a term, among the first `seen`. While the user types, all terms but one stay the same. */
  private readonly holders = new Map<string, { ids: number[]; seen: number }>();

  /** `isKnown` tells the messages that whoever searches still has before them. */
  async add(messages: Message[], isKnown: (message: Message) => boolean = () => false): Promise<void> {
    const pace = new Pace();
    for (const message of messages) {
      const isLessLikely = message.isRewound === true || message.outcome === 'failed' || isKnown(message);
      for (const passage of passagesOf(message)) {
        this.all.push(passage);
        this.texts.push(textOf(passage) + (passage.start === 0 && message.purpose ? `\n${message.purpose}` : ''));
        this.weights.push(weightOf(passage) * (isLessLikely ? LESS_LIKELY : 1));
      }
      if (pace.isDue) await pace.rest();
    }
  }

  /** Best first. */
  async rank(terms: Term[]): Promise<Passage[]> {
    const pace = new Pace();
    const rarities = new Map<string, number>();
    // Passages that are added meanwhile are left to the next search.
    const scores = new Float32Array(this.all.length);
    for (const term of terms) {
      const ids = await this.holdersOf(term, pace);
      const rarity = rarityOf(ids.length, this.all.length);
      rarities.set(term.name, rarity);
      for (const id of ids) scores[id] = (scores[id] ?? 0) + rarity * (this.weights[id] ?? 0);
    }
    // A text that was repeated is ranked once.
    const shortlist = new Map<string, number>();
    for (const id of highestIn(scores, SHORTLIST * MOST_REPEATS)) {
      const text = this.texts[id] ?? '';
      if (!shortlist.has(text) && shortlist.set(text, id).size === SHORTLIST) break;
    }
    await pace.rest();
    return this.byRelevance(shortlist, terms, rarities);
  }

  async holdsAny(terms: Term[]): Promise<boolean> {
    const pace = new Pace();
    for (const term of terms) if ((await this.holdersOf(term, pace)).length > 0) return true;
    return false;
  }

  private async byRelevance(
    shortlist: Map<string, number>,
    terms: Term[],
    rarities: Map<string, number>,
  ): Promise<Passage[]> {
    // Hooks and `status` share the bundle, and should not wait for this to load.
    const { default: MiniSearch } = await import('minisearch');
    const counts = new Map<string, number>();
    const index = new MiniSearch<{ id: number; text: string }>({
      fields: ['text'],
      tokenize(text) {
        const words = text.match(WORD) ?? [];
        const tokens = terms.flatMap(({ name, isIn }) => {
          if (!isIn(text)) return [];
          counts.set(name, (counts.get(name) ?? 0) + 1);
          return Array<string>(words.filter(isIn).length || 1).fill(name);
        });
        // The other words only give the passage its length.
        return [...tokens, ...words.map((word) => ` ${word}`)];
      },
      processTerm: (token) => rarities.has(token) && token,
    });
    index.addAll([...shortlist].map(([text, id]) => ({ id, text })));
    const results = index.search(
      { queries: [...rarities.keys()] },
      {
        bm25: BM25,
        tokenize: (name) => [name],
        // MiniSearch sees only the shortlist, where a rare term is common.
        boostTerm: (name) => (rarities.get(name) ?? 0) / rarityOf(counts.get(name) ?? 0, shortlist.size),
        boostDocument: (id: number) => this.weights[id] ?? 0,
      },
    );
    return spreadOut(results.flatMap(({ id, score }) => ({ passage: this.all[id as number], score })));
  }

  private async holdersOf({ name, isIn }: Term, pace: Pace): Promise<number[]> {
    if (this.holders.size > MOST_REMEMBERED_TERMS) this.holders.clear();
    const holders = this.holders.get(name) ?? { ids: [], seen: 0 };
    this.holders.set(name, holders);
    while (holders.seen < this.texts.length) {
      if (isIn(this.texts[holders.seen] ?? '')) holders.ids.push(holders.seen);
      if (++holders.seen % 256 === 0 && pace.isDue) await pace.rest();
    }
    return holders.ids;
  }
}

/** The places of the highest scores above 0, from the highest. Sorting all places would take most of a keystroke. */
function highestIn(scores: Float32Array, count: number): number[] {
  const lowest = scores.toSorted().at(-count) ?? 0;
  const [above, level]: [number[], number[]] = [[], []];
  scores.forEach((score, id) => {
    if (score > lowest) above.push(id);
    else if (score === lowest && score > 0 && level.length < count) level.push(id);
  });
  return [...above.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0)), ...level];
}

function weightOf({ message: { kind, speaker, call = '' }, start }: Passage): number {
  const isOutput = kind === 'command' && start >= call.length;
  return WEIGHTS[isOutput ? 'result' : kind] * (speaker === 'user' && !isOutput ? USERS_OWN : 1);
}

/** Keeps one long message, such as a summary with its notes, from taking up the whole answer. */
function spreadOut(ranked: { passage: Passage | undefined; score: number }[]): Passage[] {
  const counts = new Map<string, number>();
  const rescored = ranked.flatMap(({ passage, score }) => {
    if (!passage) return [];
    const { file, line } = passage.message;
    const place = `${file.path}:${line ?? ''}`;
    const before = line === undefined ? 0 : (counts.get(place) ?? 0);
    counts.set(place, before + 1);
    return { passage, score: score * SAME_MESSAGE ** Math.max(0, before + 1 - BEST_FEW) };
  });
  return rescored.sort((a, b) => b.score - a.score).map(({ passage }) => passage);
}

/** BM25's inverse document frequency. */
function rarityOf(holders: number, all: number): number {
  return Math.log(1 + (all - holders + 0.5) / (holders + 0.5));
}

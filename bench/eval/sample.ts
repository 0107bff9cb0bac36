import { createHash } from 'node:crypto';
import { KEPT_SECTIONS } from '../../src/document/summary';
import { eventsBySegment, namesIn } from './corpus';
import { readLabels, summaryOf } from './segments';

const SIZE = 100;

/** Decisions and dead ends that no label covers, in an order that the seed fixes, for a reader to judge. */
export async function sampleItems(corpus: string, labels: string, seed: string): Promise<string[]> {
  const labelled = readLabels(labels);
  const items: string[] = [];
  for (const session of namesIn(corpus, '.jsonl')) {
    const stretches = await eventsBySegment(corpus, session);
    const last = Math.max(...labelled.filter((file) => file.session === session).map((file) => file.compaction));
    const firstLine = stretches[last + 1]?.[0].at.line ?? 0;
    const { summary } = await summaryOf(stretches.flat());
    for (const section of KEPT_SECTIONS)
      for (const { line, text } of summary[section])
        if (line >= firstLine) items.push(`${session}:${line} ${section}: ${text}`);
  }
  const lotOf = (item: string) => createHash('sha256').update(`${seed} ${item}`).digest('hex');
  return items.sort((a, b) => (lotOf(a) < lotOf(b) ? -1 : 1)).slice(0, SIZE);
}

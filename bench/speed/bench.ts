import type { Stopwatch } from './stopwatch';
import type { Transcript } from './transcripts/write';

/** What every group of rows is given. */
export interface Bench {
  /** In megabytes, from the smallest. */
  sizes: number[];
  /** The size of the rows that name one: 100 MB, unless it was left out. */
  mainSize: number;
  runs: number;
  stopwatch: Stopwatch;
  /** A temporary folder. */
  folder: string;
  transcript(megabytes: number, hasCompactions?: boolean): Transcript;
}

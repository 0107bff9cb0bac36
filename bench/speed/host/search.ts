// Bundled and run in a new process, so that the code is as cold as it is in the editor.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { termsSoFar } from '../../../src/recall/query';
import { projectOfSession } from '../../../src/session/search/project';
import { Search } from '../../../src/session/search/search';
import { sessionInFile } from '../../../src/session/session';
import { loadSetup } from '../../../src/session/setup';
import { MOST_RESULTS, resultRow } from '../../../src/views/search-results';

const BETWEEN_KEYS_MS = 50;

/** In milliseconds. */
export interface Typing {
  keystrokes: number[];
  longestBlock: number;
}

/** Opens a search as the editor does, and types the query one letter at a time. */
async function typeInSearch(path: string, query: string): Promise<Typing> {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  // A block is seen only between two ticks of the timer.
  await sleep(10);
  const [setup, session] = await Promise.all([loadSetup(process.env), sessionInFile(path)]);
  const search = new Search(setup);
  await search.addSession(session, await projectOfSession(setup, session));

  const keystrokes = [];
  for (let letters = 1; letters <= query.length; letters++) {
    const began = performance.now();
    const terms = termsSoFar(query.slice(0, letters));
    const rows = (await search.best(terms, MOST_RESULTS)).map((hit) => resultRow(hit, terms, undefined));
    keystrokes.push(performance.now() - began);
    if (letters === query.length && rows.length < MOST_RESULTS) throw new Error(`"${query}" found too little.`);
    await sleep(BETWEEN_KEYS_MS);
  }
  return { keystrokes, longestBlock: delays.max / 1e6 };
}

void typeInSearch(process.argv[2], process.argv[3]).then((result) => console.log(JSON.stringify(result)));

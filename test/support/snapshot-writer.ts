import { writeSync } from 'node:fs';
import { formatSnapshot } from '../../src/snapshots/format';
import { SnapshotStore } from '../../src/snapshots/store';

/** The whole of a snapshot follows from its id and time, so that a reader can tell if any of it is missing. */
export const contentOf = (session: string, time: string) =>
  formatSnapshot({ session, time }, `${session}\n`.repeat(3000));

/** Saves snapshots, restores an earlier one now and then, and prints the id of each save that has returned. */
export async function write(project: string, name: string, saves: number) {
  const [store, scratch] = [new SnapshotStore(project), new SnapshotStore(`${project}/scratch`)];
  const paths = [];
  // A writer that will be killed first says how long a save takes, so that the kill can fall anywhere in one.
  const start = performance.now();
  if (saves === Infinity) await scratch.save(name, new Date());
  writeSync(1, `${performance.now() - start}\n`);
  for (let nth = 0; nth < saves; nth++) {
    const [id, time] = [`${name}-${nth}`, new Date()];
    paths.push((await store.save(contentOf(id, time.toISOString()), time)).path);
    writeSync(1, `${id}\n`);
    if (nth % 2 === 1) await store.makeCurrent(paths[0]);
  }
}

import { cpSync, readFileSync, renameSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { repository } from '../../../scripts/setup/programs.mjs';
import { openWorkbench, type Workbench } from '../../../test/rig/workbench';
import { transcript as session } from '../../../test/support/transcript';
import type { Bench } from '../bench';
import { median, ms, nameOf, type Row } from '../report';
import { MODEL } from '../transcripts/records';

const WINDOWS = 5;
const LINES = 9;
/** A reply does not come sooner after the last, and updates that do are drawn together. */
const BETWEEN_LINES_MS = 700;

/** Real VS Code, following the large transcript. */
export async function editor({ transcript, mainSize, folder }: Bench): Promise<Row[]> {
  const file = transcript(mainSize);
  const { size } = statSync(file.path);
  const log = join(folder, 'activations.log');
  const workbench = await openWorkbench(file.sandbox, { extension: timedExtension(join(folder, 'timed'), log) });
  try {
    for (let windows = 1; windows <= WINDOWS; windows++) {
      if (windows > 1) await workbench.reopen();
      await workbench.status.waitFor(/🟢|🟡|🔴/);
    }
    const activation = median(readFileSync(log, 'utf8').trim().split(' ').map(Number));
    const delay = median(await lineDelays(workbench, file.path));
    return [
      { figure: 'Activation in VS Code', measured: ms(activation) },
      {
        figure: `A new line reaches the status item, ${nameOf(file)}`,
        measured: ms(delay),
      },
    ];
  } finally {
    await workbench.close();
    truncateSync(file.path, size);
  }
}

/**
 * A copy of the extension that notes how long its bundle takes to load and `activate` to run. The editor's own figure
 * also holds the other extensions that load at that moment.
 */
function timedExtension(folder: string, log: string) {
  for (const name of ['dist', 'l10n', 'media', 'package.json', 'package.nls.json'])
    cpSync(join(repository, name), join(folder, name), { recursive: true });
  renameSync(join(folder, 'dist/extension.js'), join(folder, 'dist/timed.js'));
  writeFileSync(
    join(folder, 'dist/extension.js'),
    `exports.activate = (context) => {
      const began = performance.now();
      require('./timed.js').activate(context);
      const time = performance.now() - began;
      require('node:fs').appendFileSync(${JSON.stringify(log)}, time + ' ');
    };`,
  );
  return folder;
}

async function lineDelays({ status }: Workbench, path: string) {
  const replies = session({ model: MODEL });
  const delays = [];
  for (let line = 1; line <= LINES; line++) {
    const watch = await status.item.evaluateHandle((item) => {
      const before = item.textContent;
      const changedAt = new Promise<number>((resolve) => {
        const observer = new MutationObserver(() => item.textContent !== before && resolve(Date.now()));
        observer.observe(item, { subtree: true, childList: true, characterData: true });
      });
      return { changedAt };
    });
    await sleep(BETWEEN_LINES_MS);
    const began = Date.now();
    replies
      .usage(20_000 + line * 10_000)
      .say('Next step.')
      .appendTo(path);
    delays.push((await watch.evaluate(({ changedAt }) => changedAt)) - began);
  }
  return delays;
}

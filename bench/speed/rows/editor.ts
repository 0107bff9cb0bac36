import { statSync, truncateSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { untilText } from '../../../test/rig/until';
import { openWorkbench, type Workbench } from '../../../test/rig/workbench';
import { transcript as session } from '../../../test/support/transcript';
import type { Bench } from '../bench';
import { median, ms, nameOf, type Row } from '../report';
import { MODEL } from '../transcripts/records';

const WINDOWS = 3;
/** The list of running extensions draws only the rows in view. */
const TALL = { viewport: { width: 1280, height: 1600 } };
const LINES = 9;
/** A reply does not come sooner after the last, and updates that do are drawn together. */
const BETWEEN_LINES_MS = 700;

/** Real VS Code, following the large transcript. */
export async function editor({ transcript, mainSize }: Bench): Promise<Row[]> {
  const file = transcript(mainSize);
  const { size } = statSync(file.path);
  const workbench = await openWorkbench(file.sandbox, { browser: TALL });
  try {
    const activations = [await activationTime(workbench)];
    while (activations.length < WINDOWS)
      activations.push(await workbench.reopen().then(() => activationTime(workbench)));
    const [activation, delay] = [median(activations), median(await lineDelays(workbench, file.path))];
    return [
      { figure: 'Activation in VS Code', measured: ms(activation), target: 'Under 50 ms', isMet: activation < 50 },
      {
        figure: `A new line reaches the status item, ${nameOf(file)}`,
        measured: ms(delay),
        target: 'Within 300 ms',
        isMet: delay <= 300,
      },
    ];
  } finally {
    await workbench.close();
    truncateSync(file.path, size);
  }
}

/** The editor's own figure, which covers loading the bundle and calling `activate`. */
async function activationTime({ page, status, runCommand }: Workbench) {
  await status.waitFor(/🟢|🟡|🔴/);
  await runCommand('Developer: Show Running Extensions');
  const row = page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: /context.guard/i });
  const figure = /Activation: (\d+)ms/;
  return Number(figure.exec(await untilText(() => row.innerText(), figure))[1]);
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

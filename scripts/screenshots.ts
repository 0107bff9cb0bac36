// Takes the pictures of the README and the walkthrough in a real workbench, on the sample session.
import { join } from 'node:path';
import { createSample, SAMPLE_PROJECT } from '../sample/session';
import { createSandbox } from '../test/rig/sandbox';
import { untilText } from '../test/rig/until';
import { openWorkbench, type Workbench } from '../test/rig/workbench';
import { main, repository } from './setup/programs.mjs';
import { build } from './setup/project.mjs';

const VIEWPORT = { width: 1280, height: 800 };
const SETTINGS = {
  'window.title': '${rootName}',
  'window.commandCenter': false,
  'workbench.layoutControl.enabled': false,
  'breadcrumbs.enabled': false,
  'editor.minimap.enabled': false,
};

async function openOnSample(theme: 'dark' | 'light') {
  const sandbox = createSandbox({ projectName: SAMPLE_PROJECT });
  const sample = createSample(sandbox);
  for (const level of ['green', 'yellow', 'red'] as const) {
    sample.playThrough(level);
    sample.saveSnapshot();
  }
  const workbench = await openWorkbench(sandbox, { theme, settings: SETTINGS, browser: { viewport: VIEWPORT } });
  await workbench.status.waitFor('🔴');
  await workbench.tree.open();
  await workbench.tree.expand('Current');
  await workbench.tree.expand('Key files');
  return workbench;
}

async function shoot({ page }: Workbench, path: string, selector?: string, maxHeight = VIEWPORT.height) {
  const box = selector ? await page.locator(selector).boundingBox() : undefined;
  const clip = box ? { ...box, height: Math.min(box.height, maxHeight) } : undefined;
  await page.screenshot({ path: join(repository, path), clip });
  console.log(path);
}

async function inDark(workbench: Workbench) {
  const { page, editor, status } = workbench;
  await workbench.runCommand('Context Guard: Review summary');
  await untilText(editor.text, /line.\d+/);
  await page.locator('.codelens-decoration a').first().waitFor();
  await shoot(workbench, 'media/walkthrough/compact.png', '.part.editor', 560);
  await shoot(workbench, 'media/walkthrough/snapshots.png', '.part.sidebar', 560);
  await status.openHover();
  await shoot(workbench, 'media/walkthrough/light.png', '.monaco-hover:visible');
  await shoot(workbench, 'docs/images/overview.png');
  await status.closeHover();

  await workbench.runCommand('View: Close All Editors');
  await workbench.runCommand('Context Guard: Turn the guard on');
  await workbench.quickPick.pick('This project');
  await untilText(editor.text, 'CLAUDE_AUTOCOMPACT_PCT_OVERRIDE');
  await shoot(workbench, 'media/walkthrough/guard.png', '.part.editor', 243);
}

async function inLight(workbench: Workbench) {
  await workbench.runCommand('Context Guard: Open timeline');
  await workbench.editor.webview().locator('canvas').waitFor();
  await shoot(workbench, 'docs/images/timeline.png');
}

void main(async () => {
  build();
  for (const [theme, take] of [
    ['dark', inDark],
    ['light', inLight],
  ] as const) {
    const workbench = await openOnSample(theme);
    await take(workbench).finally(workbench.close);
  }
});

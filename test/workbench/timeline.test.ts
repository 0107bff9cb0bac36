import assert from 'node:assert/strict';
import { createSandbox } from '../rig/sandbox';
import { until, untilText } from '../rig/until';
import { openWorkbench } from '../rig/workbench';
import { numberedLines, SESSION_ID, transcript } from '../support/transcript';

const HOSTILE = '$(zap) <img src=x onerror=alert(1)> [go](command:workbench.action.quit) | <b>x</b>';

describe('the timeline', () => {
  let workbench, session, file, page;
  const open = () => workbench.runCommand('Context Guard: Open timeline');
  const textOf = (selector) => () => page.locator(selector).innerText();
  const row = (name) => page.locator('#rows tr', { hasText: name });
  const focusedRow = () => page.locator('#rows tr:focus-within').innerText();
  const columns = () => workbench.page.locator('.editor-group-container');
  const evidence = async () => (await columns().locator('.view-lines').innerText()).replaceAll('\u00a0', ' ');

  async function expectEvidence(text) {
    await untilText(evidence, text);
    await untilText(workbench.editor.activeTab, 'Timeline');
    await workbench.runCommand('View: Close Editors in Other Groups');
    await until(async () => (await columns().count()) === 1);
    await untilText(workbench.editor.activeTab, 'Timeline');
  }

  before(async () => {
    const sandbox = createSandbox();
    file = sandbox.transcriptPath(SESSION_ID);
    session = transcript({ cwd: sandbox.project }).prompt('Fix the parser').read('src/parser.ts', numberedLines(600));
    session.usage(29_050).bash('npm test', 'all 12 pass').usage(32_100).reply().appendTo(file);
    workbench = await openWorkbench(sandbox, { browser: { viewport: { width: 1280, height: 640 } } });
    page = workbench.editor.webview();
    await workbench.status.waitFor('🟡');
  });
  after(() => workbench?.close());

  it('opens from the palette, once for a session, with the costliest source first', async () => {
    await open();
    await untilText(textOf('#rows'), /^System prompt.*20k.*parser\.ts.*9k.*npm test.*3k/s);
    assert.equal(await textOf('h1')(), 'Fix the parser');
    await open();
    assert.equal((await workbench.editor.tabs()).filter((tab) => tab.startsWith('Timeline')).length, 1);
  });

  it('opens the evidence of a row by mouse', async () => {
    await row('npm test').locator('.tokens').click();
    await expectEvidence(/▶ Result of Bash npm test.*\n.*all 12 pass/);
    assert.match(await textOf('tr[aria-current=true]')(), /^npm test/);
  });

  it('opens the evidence of a row by keyboard', async () => {
    await page.locator('#kinds button').first().press('Tab');
    for (const key of ['Home', 'ArrowDown', 'Enter']) await workbench.page.keyboard.press(key);
    await expectEvidence(/▶ Result of Read .*parser\.ts/s);
  });

  it('shows the last of several quick clicks, in one tab beside it', async () => {
    await page.locator('#rows').evaluate((rows) => [0, 1, 0, 2].forEach((index) => rows.children[index].click()));
    await untilText(evidence, '▶ Result of Bash npm test');
    await columns().locator('.view-lines').click();
    await row('parser.ts').click();
    await untilText(evidence, '▶ Result of Read');
    assert.deepEqual([await columns().count(), (await workbench.editor.tabs()).length], [2, 2]);
  });

  it('keeps the keyboard on the row whose evidence is open', async () => {
    for (const key of ['ArrowDown', 'Enter']) await workbench.page.keyboard.press(key);
    await expectEvidence('▶ Result of Bash npm test');
    await until(() => page.locator('body').evaluate(() => document.hasFocus()));
    await workbench.page.keyboard.press('ArrowUp');
    await untilText(focusedRow, /^parser\.ts/);
  });

  it('walks the chart by keyboard, and opens a request', async () => {
    const chart = page.getByRole('slider');
    await chart.press('Home');
    await untilText(() => chart.getAttribute('aria-valuetext'), /Request 1 .*20,000 tokens.*Prompt: Fix the parser/);
    await chart.press('PageDown');
    await untilText(textOf('#readout'), /Request 2 .*src\/parser\.ts.*became Heavy/s);
    await chart.press('ArrowRight');
    await chart.press('Enter');
    await expectEvidence('▶ Result of Bash npm test');
  });

  it('copies a tip as a rule', async () => {
    await page.locator('#tips li', { hasText: 'src/parser.ts (600 lines)' }).getByText('Copy rule').click();
    await workbench.notifications.waitFor('The rule is copied');
    await untilText(workbench.clipboard.read, 'Search a large file first');
    await workbench.notifications.dismissAll();
  });

  it('updates live, keeping the focus and the scroll position', async () => {
    await row('npm test').locator('button').press('Shift');
    await page.locator('html').evaluate((html) => html.scrollTo(0, 40));
    session.prompt('Run it again').bash('npm test').usage(72_150).reply().appendTo(file);
    await untilText(textOf('#rows'), /^npm test/);
    assert.match(await focusedRow(), /^npm test.*43k/s);
    assert.equal(await page.locator('html').evaluate((html) => html.scrollTop), 40);
    assert.equal(await page.getByRole('slider').getAttribute('aria-valuemax'), '5');
  });

  it('filters by kind', async () => {
    const filter = page.locator('#kinds button', { hasText: 'Files read' });
    await filter.click();
    assert.deepEqual(await page.locator('#rows button').allInnerTexts(), ['parser.ts src']);
    await filter.click();
    await row('npm test').waitFor();
  });

  it('moves on at a compaction, and shows the earlier segment on request', async () => {
    session.compaction().bash('git status').usage(21_050).reply().appendTo(file);
    await row('git status').waitFor();
    assert.equal(await row('npm test').count(), 0);
    await page.getByRole('combobox').selectOption('Segment 1: requests 1–5');
    await row('npm test').waitFor();
    await page.getByRole('combobox').selectOption('Current segment');
    await page.getByText('Zoom to segment').click();
    await until(async () => (await page.getByRole('slider').getAttribute('aria-valuemin')) === '6');
  });

  it('shows hostile text as it is', async () => {
    session.title(HOSTILE).prompt(HOSTILE).usage(23_000).bash(HOSTILE, numberedLines(200));
    session.usage(30_000).reply().appendTo(file);
    await until(async () => (await row(HOSTILE).count()) === 2);
    await page.getByRole('slider').press('End');
    for (const selector of ['h1', '#tips', '#readout']) await untilText(textOf(selector), HOSTILE.slice(0, 72));
    assert.equal(await page.locator('main :is(img, a), main b:not([data-part])').count(), 0);
    await untilText(workbench.editor.activeTab, 'Timeline: $(zap) <img');
  });

  it('runs no script but its own', async () => {
    const didRun = await page.locator('body').evaluate((body) => {
      body.append(Object.assign(document.createElement('script'), { text: 'document.body.dataset.ran = "yes"' }));
      return body.dataset.ran === 'yes';
    });
    assert.equal(didRun, false);
  });

  it('redraws the chart in a new theme', async () => {
    const drawing = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
    const dark = await drawing();
    await workbench.runCommand('Preferences: Toggle between Light/Dark Themes');
    await page.locator('body.vscode-light').waitFor();
    await until(async () => (await drawing()) !== dark);
  });

  it('gives Heavy a bright yellow in the light theme, and no olive', async () => {
    const mark = page.locator('#legend [data-level=yellow]');
    const [red] = (await mark.evaluate((one) => getComputedStyle(one).backgroundColor)).match(/\d+/g);
    assert.ok(Number(red) > 220, red);
  });
});

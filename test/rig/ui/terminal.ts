import type { Page } from 'playwright-core';
import { quote } from 'shell-quote';
import { CLAUDE_PROMPT } from '../claude-code';
import type { MockApi } from '../mock-api';
import { pinnedClaude, type Sandbox } from '../sandbox';
import { until, untilText } from '../until';
import { quickPickOf } from './quick-pick';

export function terminalOf(page: Page, sandbox: Sandbox) {
  const { runCommand } = quickPickOf(page);
  const terminal = page.locator('.terminal-wrapper.active .xterm:visible');
  const input = terminal.locator('textarea');
  let turns = 0;

  /** What is on the active terminal's screen, a row to a line. */
  async function text() {
    const rows = await terminal.locator('.xterm-rows > div').allTextContents();
    return rows
      .map((row) => row.replaceAll('\u00a0', ' ').trimEnd())
      .join('\n')
      .trimEnd();
  }
  const waitFor = (expected: string | RegExp) => untilText(text, expected, 30_000);
  const press = (key: string) => input.press(key);

  /** Types one line, and waits until it shows: Claude Code does not submit on an Enter that arrives with it. */
  async function type(line: string) {
    const dense = (value: string) => value.replace(/\s/g, '');
    // The screen may hold the same line from earlier.
    const timesIn = (screen: string) => dense(screen).split(dense(line)).length;
    const before = await text();
    // The terminal ignores text while it thinks that a key is down, as after F1 has opened the palette.
    await press('Shift');
    await page.keyboard.insertText(line);
    await until(async () => {
      const screen = await text();
      if (timesIn(screen) > timesIn(before)) return true;
      throw new Error(`The line does not show in:\n${screen}`);
    });
  }

  async function submit(line: string) {
    await type(line);
    await press('Enter');
  }

  /** Opens a new terminal, and waits for the shell's prompt. */
  async function open() {
    const count = () => page.locator('.terminal-wrapper').count();
    const before = await count();
    await runCommand('Terminal: Create New Terminal (In Active Workspace)');
    await until(async () => (await count()) > before);
    await waitFor(/[$#]$/);
  }

  return {
    open,
    text,
    waitFor,
    type,
    press,
    submit,
    hasFocus: () => input.evaluate((element) => element === document.activeElement),
    /** Starts the pinned Claude Code in a new terminal, and waits for its prompt. */
    async startClaude(args: string[] = []) {
      const known = new Set(sandbox.liveSessions().map(({ pid }) => pid));
      await open();
      await submit(quote([pinnedClaude, ...args]));
      await waitFor(CLAUDE_PROMPT);
      const { pid } = await until(() => sandbox.liveSessions().find((session) => !known.has(session.pid)));
      const session = () => sandbox.liveSessions().find((live) => live.pid === pid);
      const waitForStatus = (status: 'idle' | 'busy' | 'waiting') => until(() => session()?.status === status);
      return {
        session,
        waitForStatus,
        /** Sends a prompt, waits until its turn is over and in the transcript, and gives the request's text. */
        async takeTurn(api: MockApi, prompt: string) {
          // With the reply held back, "idle" cannot be the one from before the turn.
          const reply = `Done, turn ${++turns}.`;
          const release = api.hold('turn', { text: reply, when: ({ text }) => text.includes(prompt) });
          await submit(prompt);
          const request = await api.waitFor('turn', prompt);
          await waitForStatus('busy');
          release();
          await waitForStatus('idle');
          await until(() => sandbox.transcripts().some((file) => sandbox.read(file).includes(reply)));
          return request.text;
        },
        /** Leaves through /exit, and waits for the shell. The input box must be empty. */
        async exit() {
          await submit('/exit');
          await until(() => !session());
          await waitFor(/[$#]$/);
        },
      };
    },
  };
}

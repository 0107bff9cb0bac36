import assert from 'node:assert/strict';
import { startChat, startInteractive } from '../rig/claude-code';
import { startMockApi, type MockApi } from '../rig/mock-api';
import type { SandboxOptions } from '../rig/sandbox';
import { installProduct, type Product } from '../support/product';

export const RULE = 'Never touch the vendor folder';
export const DECISION = 'use SQLite instead of Postgres because it needs no server';
export const DEAD_END = 'sh ./migrate-all.sh';
/** The decision is counted as its own line, since the goal quotes the whole request. */
export const STATE = [RULE, `“We will ${DECISION}.”`, DEAD_END];

export const occurrences = (text: string, part: string) => text.split(part).length - 1;

/** Gives each test of a file a mock whose summariser forgets everything, and ends what the test started. */
export function useClaude() {
  const open: { close: () => Promise<unknown> }[] = [];
  const rig = {
    api: undefined as unknown as MockApi,
    install: (options: SandboxOptions = {}) =>
      installProduct({ api: rig.api, projectName: 'my project é', ...options }),
    guarded(options: SandboxOptions = {}) {
      const product = rig.install(options);
      product.guardOn();
      return product;
    },
    chat(product: Product, ...args: string[]) {
      const chat = startChat(product, ['--allowedTools=Bash', ...args]);
      open.push(chat);
      return {
        ...chat,
        /** Sends a prompt, and gives the text of the request that it led to. */
        async ask(prompt = 'Go on.') {
          await chat.send(prompt);
          return rig.api.requests('turn').at(-1).text;
        },
      };
    },
    /** A chat in which only the settings allow a command. */
    chatAsking(product: Product) {
      const chat = startChat(product, ['--permission-mode=manual']);
      open.push(chat);
      return chat;
    },
    async interactive(product: Product) {
      const session = await startInteractive(product);
      open.push(session);
      return session;
    },
    /** Two turns that leave a rule, a decision and a command that really fails. */
    async work(product: Product, chat: { send: (prompt: string) => Promise<{ session_id: string }> }) {
      product.write('migrate-all.sh', 'echo "Error: bulk migration is not supported" >&2; exit 1');
      product.write('migrate-one.sh', 'echo migrated');
      await chat.send(`Build the invoice export. ${RULE}. We will ${DECISION}.`);
      const bash = (command: string) => ({ tools: [{ name: 'Bash', input: { command } }] });
      rig.api.queue('turn', bash(DEAD_END), bash('sh ./migrate-one.sh'));
      return (await chat.send('Now run the migration.')).session_id;
    },
    holdsOnce(request: string, parts = STATE) {
      for (const part of parts)
        assert.equal(occurrences(request, part), 1, `"${part}" once in:\n${request.slice(-6000)}`);
    },
    holdsNone(request: string, parts = STATE) {
      for (const part of parts) assert.equal(occurrences(request, part), 0, `"${part}" in:\n${request.slice(-6000)}`);
    },
  };
  beforeEach(async () => void (rig.api = await startMockApi()));
  afterEach(async () => {
    await Promise.all(open.splice(0).map((session) => session.close()));
    await rig.api.close();
  });
  return rig;
}

import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { shaped, text } from '../text/fields';
import { parseJson } from '../text/json';
import { runClaude, type ClaudeSetup } from './program';

const TIMEOUT_MS = 15_000;
const ARGS = [
  ...['-p', '--bare', '--setting-sources=user', '--no-session-persistence', '--verbose'],
  ...['--input-format=stream-json', '--output-format=stream-json'],
];
const QUESTION = { type: 'control_request', request_id: 'settings', request: { subtype: 'get_settings' } };
/** A mistake of our own. With it nothing in the settings takes effect, and its report shows that they were judged. */
const PLANTED_KEY = '$schema';

const answer = z.object({
  response: z.object({
    response: z.object({ errors: z.array(z.object({ path: z.string(), message: z.string(), severity: text })) }),
  }),
});

/**
 * Asks Claude Code what would make it skip a file with these settings. It gets a copy, in a config folder of its own
 * with no login, and makes no request. `undefined` stands for a version that does not say.
 */
export async function askForMistakes(setup: ClaudeSetup, settings: object): Promise<string[] | undefined> {
  const folder = await mkdtemp(join(tmpdir(), 'context-guard-'));
  try {
    await writeFile(join(folder, 'settings.json'), JSON.stringify({ ...settings, [PLANTED_KEY]: 0 }));
    const inherited = Object.keys(setup.env).filter((name) => /^(ANTHROPIC|CLAUDE|OTEL)/.test(name));
    const env = {
      ...Object.fromEntries(inherited.map((name) => [name, undefined])),
      CLAUDE_CONFIG_DIR: folder,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      // Nothing can listen on port 0, so no connection is opened ahead of time either.
      ANTHROPIC_BASE_URL: 'http://127.0.0.1:0',
    };
    const input = `${JSON.stringify(QUESTION)}\n`;
    const { stdout } = await runClaude(setup, ARGS, { timeoutMs: TIMEOUT_MS, input, env });
    const errors = stdout
      .split('\n')
      .flatMap((line) => shaped(answer, parseJson(line))?.response.response.errors ?? []);
    if (!errors.some(({ path }) => path === PLANTED_KEY)) return undefined;
    return errors
      .filter(({ path, severity }) => path !== PLANTED_KEY && severity !== 'warning')
      .map(({ path, message }) => `${path}: ${message}`);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { maskPatterns } from '../secrets/redact';
import { excerpt } from '../text/excerpt';
import { count, flag, shaped, text } from '../text/fields';
import { parseJson } from '../text/json';
import { runClaude, type ClaudeSetup } from './program';

/** No hooks, tools, MCP servers, CLAUDE.md or saved session. */
const ISOLATED = ['--safe-mode', '--tools', '', '--no-session-persistence', '--strict-mcp-config'];

const result = z.object({
  is_error: flag,
  api_error_status: count,
  result: text,
});

interface Question {
  instructions: string;
  /** It must not begin with a slash, which would run a command. */
  input: string;
  model: string;
  timeoutMs: number;
  signal: AbortSignal | undefined;
}

/** Asks `claude -p` once, and gives its answer. */
export async function askClaude(setup: ClaudeSetup, question: Question): Promise<string> {
  const { instructions, input, model, timeoutMs, signal } = question;
  const args = ['-p', ...ISOLATED, `--model=${model}`, '--output-format', 'json'];
  const run = await withFile(instructions, (file) =>
    runClaude(setup, [...args, '--system-prompt-file', file], {
      // A bare @path would attach that file.
      input: input.replaceAll('@', '\\@'),
      // A refused request is otherwise retried for minutes, in silence. The second variable keeps our hooks still.
      env: { CLAUDE_CODE_MAX_RETRIES: '0', CONTEXT_GUARD_ASKING: '1' },
      timeoutMs,
      signal,
    }),
  );

  const reply = shaped(result, parseJson(run.stdout));
  if (!run.isSuccess || reply?.is_error) throw refusal(reply?.api_error_status, reply?.result ?? run.stderr);
  return (reply?.result ?? '').replaceAll('\\@', '@');
}

/** An argument with a line break cannot pass through a batch file such as npm's `claude.cmd`. A file's name can. */
async function withFile<T>(content: string, use: (file: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'context-guard-'));
  try {
    const file = join(folder, 'instructions.txt');
    await writeFile(file, content);
    return await use(file);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function refusal(status: number | undefined, message: string): Problem {
  if (status === 401 || /not logged in|\/login/i.test(message))
    return new Problem(t('Claude Code is not logged in. Run claude and then /login.'));
  if (status === 429) return new Problem(t('The rate limit or quota of your Claude account is reached (429).'));
  if (status === 529) return new Problem(t("Claude's servers are overloaded (529)."));
  return new Problem(t('Claude Code failed: {0}', maskPatterns(excerpt(message, 300)) || t('it gave no reason.')));
}

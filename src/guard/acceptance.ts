import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import type { SettingsLayer } from '../claude/settings';
import { parseSettings } from '../claude/settings-file';
import { askForMistakes } from '../claude/settings-verdict';
import { readExactly } from '../files/read-exactly';
import { codeOf } from '../l10n/problem';
import { t } from '../l10n/t';
import type { Setup } from '../session/setup';
import { pathKey } from '../state/path-key';
import { excerpt } from '../text/excerpt';
import { isObject } from '../text/json';

/** A wrong hook for these events costs the whole file. Any other is dropped alone. */
const STRICT_EVENTS = ['PreToolUse', 'PermissionRequest'];
const RULE_LISTS = ['allow', 'deny', 'ask'];

const storedAnswer = z.object({ question: z.string(), mistakes: z.optional(z.array(z.string())) });

interface Acceptance {
  /** Why Claude Code skips the file, and so every hook in it. */
  refusal?: string;
  /** It has settings that only Claude Code can judge, and Claude Code could not be asked. */
  isUnconfirmed?: boolean;
}

export async function acceptanceOf(setup: Setup, { path, skipped }: SettingsLayer): Promise<Acceptance> {
  if (skipped?.key !== undefined)
    return { refusal: t('Claude Code skips {0}, because "{1}" has a value of the wrong type.', path, skipped.key) };
  if (skipped) return { refusal: t('Claude Code skips {0}, because it is not a valid JSON object.', path) };

  const mistakes = await mistakesIn(setup, path).catch(() => undefined);
  if (!mistakes) return { isUnconfirmed: true };
  const [first] = mistakes;
  return first === undefined ? {} : { refusal: t('Claude Code skips {0}. It says: {1}', path, excerpt(first, 200)) };
}

/** Asking takes about a second, so an answer is kept until the settings change, and for a day at most. */
async function mistakesIn(setup: Setup, path: string): Promise<string[] | undefined> {
  const settings = inDoubt(parseSettings(path, await readExactly(path)));
  if (Object.keys(settings).length === 0) return [];
  const key = ['accepted', pathKey(path)];
  const question = createHash('sha256')
    .update(JSON.stringify([settings, setup.preferences.claudePath, new Date().toDateString()]))
    .digest('hex');
  const stored = await setup.state.read(key, storedAnswer);
  if (stored?.question === question) return stored.mistakes;

  const mistakes = await askForMistakes(setup, settings).catch((error: unknown) => {
    // A missing program costs nothing to try again, and another process may have it on its PATH.
    if (error instanceof Error && codeOf(error.cause) === 'ENOENT') throw error;
    return undefined;
  });
  await setup.state.writeCache(key, { question, mistakes });
  return mistakes;
}

/** Leaves out what Claude Code accepts in any form: variables, which may be secret, and rules, which change daily. */
function inDoubt(settings: Record<string, unknown>): object {
  const part = (value: unknown, keeps: (key: string) => boolean): object | undefined => {
    const entries = Object.entries(isObject(value) ? value : {}).filter(([key]) => keeps(key));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  const rest = {
    ...settings,
    env: undefined,
    hooks: part(settings.hooks, (event) => STRICT_EVENTS.includes(event)),
    permissions: part(settings.permissions, (key) => !RULE_LISTS.includes(key)),
  };
  return Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined));
}

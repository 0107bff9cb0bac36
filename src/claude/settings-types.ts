import * as z from 'zod/mini';

const [words, yesOrNo, list, object] = [z.string(), z.boolean(), z.array(z.unknown()), z.object({})];

/**
 * The settings that people most often write by hand. With a value of another type in any of them, Claude Code skips
 * the whole file. It has many more such keys, and only Claude Code itself can judge those.
 */
export const STRICT_SETTINGS = {
  ...{ apiKeyHelper: words, model: words, outputStyle: words, language: words, agent: words, plansDirectory: words },
  ...{ disableAllHooks: yesOrNo, autoCompactEnabled: yesOrNo, autoMemoryEnabled: yesOrNo, verbose: yesOrNo },
  ...{ alwaysThinkingEnabled: yesOrNo, includeCoAuthoredBy: yesOrNo, enableAllProjectMcpServers: yesOrNo },
  ...{ respectGitignore: yesOrNo, spinnerTipsEnabled: yesOrNo, showTurnDuration: yesOrNo, fastMode: yesOrNo },
  ...{ enabledMcpjsonServers: list, disabledMcpjsonServers: list, availableModels: list, claudeMdExcludes: list },
  ...{ env: object, enabledPlugins: object, sandbox: object, statusLine: object },
  cleanupPeriodDays: z.number(),
  permissions: z.partial(
    z.object({ allow: list, deny: list, ask: list, additionalDirectories: list, defaultMode: words }),
  ),
};
const strictSettings = z.partial(z.object(STRICT_SETTINGS));

export function mistypedKeyIn(settings: unknown): string | undefined {
  return z.safeParse(strictSettings, settings).error?.issues[0]?.path.join('.');
}

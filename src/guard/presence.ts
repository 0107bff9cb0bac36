import * as z from 'zod/mini';
import type { SettingsLayer } from '../claude/settings';
import { shaped } from '../text/fields';

/** Our own part of a hook's command, which the user may have added to. It captures the quoted config folder. */
export const OUR_CALL =
  /(?:(?:[\w/]{0,20}sh|&) )?'((?:[^']|'\\''|''){0,4096}?)\/context-guard\/bin\/context-guard(?:\.cmd)?' hook\b(?: --part \d+)?(?: \|\| true\b|; exit 0\b)?/;
const OUR_RULE = /^(?:Bash\(sh|PowerShell\(&) '.*\/context-guard\/bin\/context-guard(?:\.cmd)?' recall \*\)$/;

/** One of our hooks in a settings file, and its place there. */
export interface InstalledHook {
  event: string;
  group: number;
  index: number;
  /** No other hook shares its group. */
  isAlone: boolean;
  matcher: unknown;
  hook: z.infer<typeof ourHook>;
}

const ourHook = z.object({
  command: z.string().check(z.regex(OUR_CALL)),
  timeout: z.optional(z.unknown()),
  shell: z.optional(z.unknown()),
});
const hookGroup = z.catch(z.object({ matcher: z.optional(z.unknown()), hooks: z.array(z.unknown()) }), { hooks: [] });
/** A part of the wrong shape reads as empty, so that the parts after it keep their places. */
const groupsByEvent = z.catch(z.record(z.string(), z.catch(z.array(hookGroup), [])), {});

/** Our hooks in the `hooks` value of a settings file, which may hold anything. */
export function installedHooks(hooks: unknown): InstalledHook[] {
  return Object.entries(z.parse(groupsByEvent, hooks)).flatMap(([event, groups]) =>
    groups.flatMap(({ matcher, hooks: members }, group) =>
      members.flatMap((member, index) => {
        const hook = shaped(ourHook, member);
        return hook ? [{ event, group, index, isAlone: members.length === 1, matcher, hook }] : [];
      }),
    ),
  );
}

/** The config folder whose launcher our hooks run. Several config folders can share one project. */
export function configFolderOfHooks(hooks: unknown): string | undefined {
  const [first] = installedHooks(hooks);
  return first && OUR_CALL.exec(first.hook.command)?.[1]?.replace(/'\\''|''/g, "'");
}

/** Whether an entry of `permissions.allow` is the guard's, of any config folder. */
export function isRecallRule(rule: unknown): boolean {
  return typeof rule === 'string' && OUR_RULE.test(rule);
}

export function holdsGuard({ settings }: { settings: { hooks?: unknown } }): boolean {
  return installedHooks(settings.hooks).length > 0;
}

/** Enough to decide whether to offer the guard. Only `checkGuard` can tell that it works. */
export function isGuardOn(layers: SettingsLayer[]): boolean {
  return layers.some(holdsGuard);
}

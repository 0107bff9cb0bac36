import * as z from 'zod/mini';
import type { SettingsLayer } from '../claude/settings';
import { shaped } from '../text/fields';

const OUR_COMMAND = /\/context-guard\/bin\/context-guard(?:\.cmd)?' hook\b/;

/** One of our hooks in a settings file, and its place there. */
interface InstalledHook {
  event: string;
  group: number;
  index: number;
  /** No other hook shares its group. */
  isAlone: boolean;
  matcher: unknown;
  hook: z.infer<typeof ourHook>;
}

const ourHook = z.object({ command: z.string().check(z.regex(OUR_COMMAND)), timeout: z.optional(z.unknown()) });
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

export function holdsGuard({ settings }: { settings: { hooks?: unknown } }): boolean {
  return installedHooks(settings.hooks).length > 0;
}

export function isGuardOn(layers: SettingsLayer[]): boolean {
  return layers.some(holdsGuard);
}

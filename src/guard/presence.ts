import type { SettingsLayer } from '../claude/settings';

const OUR_COMMAND = /\/context-guard\/bin\/context-guard(?:\.cmd)?' hook\b/;

/** One of our hooks in a settings file, and its place there. */
interface InstalledHook {
  event: string;
  group: number;
  index: number;
  /** No other hook shares its group. */
  isAlone: boolean;
  matcher: unknown;
  hook: { command: string; timeout?: unknown };
}

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value) as Record<string, unknown>;
const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function isOurs(hook: unknown): hook is InstalledHook['hook'] {
  const { command } = fieldsOf(hook);
  return typeof command === 'string' && OUR_COMMAND.test(command);
}

/** Our hooks in the `hooks` value of a settings file, which may hold anything. */
export function installedHooks(hooks: unknown): InstalledHook[] {
  return Object.entries(fieldsOf(hooks)).flatMap(([event, groups]) =>
    itemsOf(groups).flatMap((entry, group) => {
      const { matcher, hooks: members } = fieldsOf(entry);
      return itemsOf(members).flatMap((hook, index, { length }) =>
        isOurs(hook) ? [{ event, group, index, isAlone: length === 1, matcher, hook }] : [],
      );
    }),
  );
}

export function holdsGuard({ settings }: { settings: { hooks?: unknown } }): boolean {
  return installedHooks(settings.hooks).length > 0;
}

export function isGuardOn(layers: SettingsLayer[]): boolean {
  return layers.some(holdsGuard);
}

/** Claude Code replaces a hook's output by a short preview from one character more. */
export const HOOK_OUTPUT_CHARS = 10_000;

/** The cap is per hook, so this many SessionStart hooks each bring a part of the state. */
export const PARTS = 4;

export const TIMEOUT_SECONDS = 10;
export const REFINING_TIMEOUT_SECONDS = 60;

/** What a hook can fold in about a third of its time: by itself, or with all the parts at work on two cores. */
export const MOST_FOLDED_BYTES = { alone: 48 * 1024 * 1024, sideBySide: 8 * 1024 * 1024 };

/** The event with which `guard status` proves that the installed command runs. The hook answers with its name. */
export const PROBE_EVENT = 'ContextGuardProbe';

/** Claude Code replaces a hook's output by a short preview from one character more. */
export const HOOK_OUTPUT_CHARS = 10_000;

/** The cap is per hook, so this many SessionStart hooks each bring a part of the state. */
export const PARTS = 4;

export const TIMEOUT_SECONDS = 10;
export const REFINING_TIMEOUT_SECONDS = 60;

/** The event with which `guard status` proves that the installed command runs. The hook answers with its name. */
export const PROBE_EVENT = 'ContextGuardProbe';

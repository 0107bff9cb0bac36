import * as vscode from 'vscode';

// Anthropic's extension documents none of these names, so every caller has a way to go on without them.
const FOCUS = 'claude-vscode.focus';
/** Unlike `editor.open`, it leaves the user's preferred location alone. */
const OPEN = 'claude-vscode.primaryEditor.open';
const VIEW_TYPE = 'claudeVSCodePanel';

export function isPanelTabActive(): boolean {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE);
}

/** Puts the keyboard into the chat panel's input box, and tells whether it could. */
export function focusPanel(): Promise<boolean> {
  return tryCommand(FOCUS);
}

/** Opens a new session in the chat panel, with a prompt that is filled in and not sent. */
export function openNewInPanel(prompt: string): Promise<boolean> {
  return tryCommand(OPEN, undefined, prompt);
}

export function resumeInPanel(sessionId: string): Promise<boolean> {
  return tryCommand(OPEN, sessionId);
}

async function tryCommand(command: string, ...args: unknown[]): Promise<boolean> {
  try {
    await vscode.commands.executeCommand(command, ...args);
    return true;
  } catch {
    return false;
  }
}

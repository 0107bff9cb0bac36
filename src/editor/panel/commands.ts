import * as vscode from 'vscode';
import { realFolder } from '../../state/path-key';
import { workspaceFolders } from '../workspace';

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
export async function openNewInPanel(project: string, prompt: string): Promise<boolean> {
  return (await isPanelsFolder(project)) && tryCommand(OPEN, undefined, prompt);
}

export async function resumeInPanel(project: string, sessionId: string): Promise<boolean> {
  return (await isPanelsFolder(project)) && tryCommand(OPEN, sessionId);
}

/** The commands take no folder, so only the workspace's first can be meant. */
async function isPanelsFolder(project: string): Promise<boolean> {
  const [first] = workspaceFolders();
  return first !== undefined && (await realFolder(first)) === (await realFolder(project));
}

async function tryCommand(command: string, ...args: unknown[]): Promise<boolean> {
  try {
    await vscode.commands.executeCommand(command, ...args);
    return true;
  } catch {
    return false;
  }
}

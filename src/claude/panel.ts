/** Whether a session runs in Anthropic's chat panel, which has no terminal. */
export function isPanel(entrypoint: string | undefined): boolean {
  return entrypoint === 'claude-vscode';
}

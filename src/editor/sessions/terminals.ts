import * as vscode from 'vscode';
import { lineageOf } from '../../claude/processes';

const STARTS_CLAUDE = /(?:^|[\s/\\;&|"'])claude(?:\.exe|\.cmd)?["']?(?:\s|$)/;

/** Tells which of the window's terminals runs a process. Titles cannot: Claude Code rewrites them. */
export class Terminals implements vscode.Disposable {
  /** The folders in which a terminal started Claude Code. Older versions leave no other trace of running. */
  readonly claudeFolders = new Set<string>();
  private readonly lineages = new Map<number, Promise<number[]>>();
  private readonly shells = new Map<vscode.Terminal, number | undefined>();
  private readonly listeners: vscode.Disposable;

  constructor(onChange: () => void) {
    // The id of a terminal that never starts never arrives, so nothing waits for one.
    const add = (terminal: vscode.Terminal): void =>
      void terminal.processId.then((pid) => {
        if (vscode.window.terminals.includes(terminal)) this.shells.set(terminal, pid);
      });
    vscode.window.terminals.forEach(add);
    this.listeners = vscode.Disposable.from(
      vscode.window.onDidOpenTerminal(add),
      vscode.window.onDidCloseTerminal((terminal) => {
        this.shells.delete(terminal);
        this.lineages.clear();
      }),
      vscode.window.onDidStartTerminalShellExecution(({ execution: { commandLine, cwd } }) => {
        if (!STARTS_CLAUDE.test(commandLine.value)) return;
        if (cwd) this.claudeFolders.add(cwd.fsPath);
        onChange();
      }),
    );
  }

  async of(pid: number): Promise<vscode.Terminal | undefined> {
    if (this.shells.size === 0) return undefined;
    const lineage = this.lineages.get(pid) ?? lineageOf(pid);
    this.lineages.set(pid, lineage);
    const ancestors = await lineage;
    return [...this.shells].find(([, shell]) => shell !== undefined && ancestors.includes(shell))?.[0];
  }

  dispose(): void {
    this.listeners.dispose();
  }
}

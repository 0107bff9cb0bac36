import * as vscode from 'vscode';
import { startsConversation } from '../../claude/command-line';
import { lineageOf } from '../../claude/processes';
import { pathOf } from '../workspace';

/** Tells which of the window's terminals runs a process. Titles cannot: Claude Code rewrites them. */
export class Terminals implements vscode.Disposable {
  private readonly lineages = new Map<number, Promise<number[]>>();
  private readonly shells = new WeakMap<vscode.Terminal, number | undefined>();
  /** The terminals whose shell says that it is running `claude`, with the folder. */
  private readonly running = new Map<vscode.Terminal, string | undefined>();
  private readonly listeners: vscode.Disposable;

  constructor(onChange: () => void) {
    const end = (terminal: vscode.Terminal): void => {
      // The id of a process that has ended may be given to another.
      this.lineages.clear();
      if (this.running.delete(terminal)) onChange();
    };
    this.listeners = vscode.Disposable.from(
      vscode.window.onDidStartTerminalShellExecution(({ terminal, execution: { commandLine, cwd } }) => {
        if (!startsConversation(commandLine.value)) return;
        this.running.set(terminal, cwd && pathOf(cwd));
        onChange();
      }),
      vscode.window.onDidEndTerminalShellExecution(({ terminal }) => end(terminal)),
      vscode.window.onDidCloseTerminal(end),
    );
  }

  /** Older versions of Claude Code leave no other trace of where they run. */
  get claudeFolders(): string[] {
    return [...this.running.values()].filter((folder) => folder !== undefined);
  }

  async of(pid: number): Promise<vscode.Terminal | undefined> {
    const { terminals } = vscode.window;
    if (terminals.length === 0) return undefined;
    // A relaunched terminal has a new id, and that of one that fails to start never arrives: ask, but do not wait.
    for (const terminal of terminals) void terminal.processId.then((shell) => this.shells.set(terminal, shell));
    const lineage = this.lineages.get(pid) ?? lineageOf(pid);
    this.lineages.set(pid, lineage);
    const ancestors = await lineage;
    // With no parent, the system did not answer in time.
    if (ancestors.length < 2) this.lineages.delete(pid);
    return terminals.find((terminal) => ancestors.includes(this.shells.get(terminal) ?? NaN));
  }

  dispose(): void {
    this.listeners.dispose();
  }
}

import * as vscode from 'vscode';
import { configFolderOf } from '../claude/config-folder';
import { METRIC_IDS } from '../health/thresholds';
import { languageOf, setLanguage } from '../l10n/t';
import type { Setup } from '../session/setup';
import { mirrorPreferences, preferencesFrom } from '../state/preferences';
import { SharedState } from '../state/shared-state';

const SECTION = 'contextGuard';

export function setting(name: string): unknown {
  return vscode.workspace.getConfiguration(SECTION).get(name);
}

export async function changeSetting(name: string, value: unknown): Promise<void> {
  await vscode.workspace.getConfiguration(SECTION).update(name, value, vscode.ConfigurationTarget.Global);
}

/** The user's settings, as the `Setup` that the use cases take. */
export class Configuration implements vscode.Disposable {
  private current = readSetup();
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly listener = vscode.workspace.onDidChangeConfiguration((event) => {
    if (!event.affectsConfiguration(SECTION)) return;
    this.current = readSetup();
    this.changed.fire();
  });

  readonly setup = (): Setup => this.current;

  /** Leaves the preferences where the hooks and the command line read them. */
  mirror(): Promise<void> {
    return mirrorPreferences(this.current.state, this.current.preferences);
  }

  dispose(): void {
    this.listener.dispose();
    this.changed.dispose();
  }
}

function readSetup(): Setup {
  const [chosenLanguage, chosenFolder] = [setting('language'), setting('configFolder')];
  const language = languageOf(
    typeof chosenLanguage === 'string' && chosenLanguage !== 'auto' ? chosenLanguage : vscode.env.language,
  );
  setLanguage(language);
  const limitsOf = (id: string): object => ({
    yellow: setting(`thresholds.${id}.yellow`),
    red: setting(`thresholds.${id}.red`),
  });
  const preferences = preferencesFrom({
    preset: setting('preset'),
    limits: Object.fromEntries(METRIC_IDS.map((id) => [id, limitsOf(id)])),
    switchedOff: setting('disabledChecks'),
    largeReadLines: setting('largeReadLines'),
    longOutputLines: setting('longOutputLines'),
    contextWindow: setting('contextWindow'),
    language,
    notices: setting('notices'),
    summaryBudget: setting('summaryBudget'),
    refineBeforeCompaction: setting('guard.refine'),
    claudePath: setting('claudePath'),
  });
  const configFolder = configFolderOf(process.env, typeof chosenFolder === 'string' ? chosenFolder : '');
  return { configFolder, env: process.env, state: new SharedState(configFolder), preferences };
}

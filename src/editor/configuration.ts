import * as vscode from 'vscode';
import { configFolderOf } from '../claude/config-folder';
import { METRIC_IDS } from '../health/thresholds';
import { languageOf, setLanguage } from '../l10n/t';
import type { Setup } from '../session/setup';
import { mirrorPreferences, preferencesFrom } from '../state/preferences';
import { SharedState } from '../state/shared-state';
import { PANEL_VARIABLES, panelProgram, panelVariables } from './panel/settings';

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
  private readonly listener = vscode.Disposable.from(
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration(SECTION) || event.affectsConfiguration(PANEL_VARIABLES)) this.readAgain();
    }),
    // An update of the chat panel moves its copy of Claude Code.
    vscode.extensions.onDidChange(() => panelProgram() !== undefined && this.readAgain()),
  );

  readonly setup = (): Setup => this.current;

  /** Leaves the preferences where the hooks and the command line read them. */
  mirror(): Promise<void> {
    return mirrorPreferences(this.current.state, this.current.preferences);
  }

  dispose(): void {
    this.listener.dispose();
    this.changed.dispose();
  }

  private readAgain(): void {
    this.current = readSetup();
    this.changed.fire();
  }
}

function readSetup(): Setup {
  const settings = vscode.workspace.getConfiguration(SECTION);
  const [chosenLanguage, chosenFolder] = [settings.get('language'), settings.get('configFolder')];
  const language = languageOf(
    typeof chosenLanguage === 'string' && chosenLanguage !== 'auto' ? chosenLanguage : vscode.env.language,
  );
  setLanguage(language);
  const limitsOf = (id: string): object => ({
    yellow: settings.get(`thresholds.${id}.yellow`),
    red: settings.get(`thresholds.${id}.red`),
  });
  const preferences = preferencesFrom({
    preset: settings.get('preset'),
    limits: Object.fromEntries(METRIC_IDS.map((id) => [id, limitsOf(id)])),
    switchedOff: settings.get('disabledChecks'),
    largeReadLines: settings.get('largeReadLines'),
    longOutputLines: settings.get('longOutputLines'),
    contextWindow: settings.get('contextWindow'),
    language,
    notices: settings.get('notices'),
    summaryBudget: settings.get('summaryBudget'),
    guardPercent: settings.get('guard.percent'),
    guardWindow: settings.get('guard.window'),
    refineBeforeCompaction: settings.get('guard.refine'),
    refineModel: settings.get('refineModel'),
    allowRecall: settings.get('guard.allowRecall'),
    claudePath: settings.get('claudePath'),
  });
  const panelEnv = { ...process.env, ...panelVariables() };
  const ofPanel = preferences.claudePath === undefined ? panelProgram() : undefined;
  const configFolder = configFolderOf(panelEnv, typeof chosenFolder === 'string' ? chosenFolder : '');
  return {
    configFolder,
    env: ofPanel === undefined ? process.env : panelEnv,
    panelEnv,
    state: new SharedState(configFolder),
    preferences: { ...preferences, claudePath: preferences.claudePath ?? ofPanel },
  };
}

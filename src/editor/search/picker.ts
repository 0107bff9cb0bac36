import * as vscode from 'vscode';
import { coalesce } from '../../following/coalesce';
import { t } from '../../l10n/t';
import { termsSoFar } from '../../recall/query';
import { Search } from '../../session/search/search';
import { escapeIcons } from '../../text/escape';
import { MOST_RESULTS, resultRow } from '../../views/search-results';
import type { Parts } from '../parts';
import { actionsFor, openResult, type ActionButton, type Result } from './actions';
import type { Scope } from './scopes';

type Item = vscode.QuickPickItem & { result?: Result };

/** Lists a scope's passages as the user types, the best first. */
export function showSearch(parts: Parts, scope: Scope, typed = ''): void {
  const { configuration, messages } = parts;
  const search = new Search(configuration.setup());
  const closed = new AbortController();
  const picker = vscode.window.createQuickPick<Item>();
  const { other } = scope;
  Object.assign(picker, {
    title: escapeIcons(scope.title),
    placeholder: t('Words of a decision, a list, a command or a path'),
    value: typed,
    busy: true,
    buttons: other ? [{ iconPath: new vscode.ThemeIcon(other.icon), tooltip: other.label }] : [],
    // The editor would otherwise put the rows in its own order. It has this switch, but does not declare it.
    sortByLabel: false,
  });

  async function itemsFor(query: string): Promise<Item[]> {
    const terms = termsSoFar(query);
    const items: Item[] = [];
    for (const hit of await search.best(terms, MOST_RESULTS)) {
      const { label, detail } = resultRow(hit, terms, await scope.placeOf(hit.message.file));
      const result = { hit, terms, scope };
      const buttons = actionsFor(result);
      items.push({ label: escapeIcons(label), detail: escapeIcons(detail), alwaysShow: true, buttons, result });
    }
    if (items.length > 0 || terms.length === 0 || picker.busy) return items;
    return [{ label: t('Nothing matches.'), description: other?.label, alwaysShow: true }];
  }

  const update = coalesce(async () => {
    const query = picker.value;
    const items = await itemsFor(query).catch(fail);
    if (items && !closed.signal.aborted && query === picker.value) picker.items = items;
  });

  function fail(error: unknown): undefined {
    if (!closed.signal.aborted) messages.report(error);
    picker.hide();
  }

  function showProgress(progress: string): void {
    if (closed.signal.aborted) return;
    picker.title = escapeIcons([scope.title, progress].filter(Boolean).join(' · '));
  }

  function switchScope(): void {
    if (other) showSearch(parts, other.scope(), picker.value);
  }

  function act(action: ActionButton['run'], result: Result): void {
    picker.hide();
    action(parts, result).catch(messages.report);
  }

  picker.onDidChangeValue(update);
  picker.onDidTriggerButton(switchScope);
  picker.onDidTriggerItemButton(({ button, item: { result } }) => result && act((button as ActionButton).run, result));
  picker.onDidAccept(() => {
    const [item] = picker.selectedItems;
    if (item?.result) act(openResult, item.result);
    else if (item) switchScope();
  });
  picker.onDidHide(() => {
    closed.abort();
    picker.dispose();
  });
  picker.show();

  const onProgress = (progress: string): void => {
    showProgress(progress);
    // New rows would move under the user's hand, so those that show stay until the reading ends.
    if (picker.items.length === 0) void update();
  };
  scope.read(search, onProgress, closed.signal).then((reached) => {
    for (const problem of search.coverage.problems) messages.record(problem);
    if (closed.signal.aborted) return;
    showProgress(reached);
    picker.busy = false;
    void update();
  }, fail);
}

import type { Amount, Row } from '../views/timeline/breakdown';
import type { Send } from '../views/timeline/messages';
import type { TimelineView } from '../views/timeline/view';
import { byId, find, setText, showItems, type Item } from './dom';
import { RovingFocus } from './roving';

const FIRST_ROWS = 12;

/** The ranked table, with the totals by kind that filter it. */
export class Table {
  private readonly groups = [new RovingFocus(byId('kinds')), new RovingFocus(byId('rows'))];
  private view: TimelineView | undefined;
  private kind: Amount['kind'] | undefined;
  private openedKey: string | undefined;
  private isExpanded = false;

  constructor(private readonly send: Send) {
    byId('more').onclick = () => {
      this.isExpanded = !this.isExpanded;
      this.show(this.view);
    };
  }

  show(view: TimelineView | undefined): void {
    this.view = view;
    if (!view) return;
    const { kinds, rows: all, notes } = view.breakdown;
    if (!kinds.some(({ kind }) => kind === this.kind)) this.kind = undefined;
    const rows = all.filter(({ kind }) => this.kind === undefined || kind === this.kind);
    // The row with the focus stays, even when an update pushes it down the ranking.
    const focusedKey = document.activeElement?.closest('tr')?.dataset.key;
    const listed = rows.filter(({ key }, rank) => this.isExpanded || rank < FIRST_ROWS || key === focusedKey);

    showItems(
      byId('kinds'),
      'kind',
      kinds.map((amount) => this.kindItem(amount)),
    );
    showItems(
      byId('rows'),
      'row',
      listed.map((row) => this.rowItem(row, rows[0]?.fraction ?? 1)),
    );
    for (const group of this.groups) group.update();
    byId('table').hidden = rows.length === 0;
    byId('no-rows').hidden = rows.length > 0;
    byId('more').hidden = rows.length <= FIRST_ROWS;
    setText(byId('more'), this.isExpanded ? view.labels.fewer : view.labels.more);
    setText(byId('method'), notes.join(' '));
  }

  private kindItem({ kind, kindName, tokens, share }: Amount): Item {
    return {
      key: kind,
      parts: { kindName, tokens },
      finish: (button) => {
        button.title = share;
        button.ariaPressed = String(kind === this.kind);
        button.onclick = () => {
          this.kind = kind === this.kind ? undefined : kind;
          this.show(this.view);
        };
      },
    };
  }

  private rowItem(row: Row, longest: number): Item {
    const { key, name, folder, kindName, times, tokens, share } = row;
    return {
      key,
      parts: { name, folder, kindName, times, tokens, share },
      finish: (element) => {
        const button = find(element, 'button');
        element.title = button.ariaLabel = row.description;
        button.classList.toggle('code', row.isCode);
        find(element, '.bar').style.setProperty('--fraction', String(row.fraction / longest));
        element.ariaCurrent = String(key === this.openedKey);
        element.onclick = () => {
          button.focus();
          this.openedKey = key;
          this.show(this.view);
          this.send({ kind: 'openEvidence', offset: row.offset });
        };
      },
    };
  }
}

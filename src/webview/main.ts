import type { Send, ToPage } from '../views/timeline/messages';
import type { TimelineView } from '../views/timeline/view';
import { Chart } from './chart';
import { byId, setText } from './dom';
import { showHeader, showLabels, showSegments, showTips } from './sections';
import { Table } from './table';

declare function acquireVsCodeApi(): { postMessage: Send; setState: (state: object) => void };

const editor = acquireVsCodeApi();
const send: Send = (message) => editor.postMessage(message);
const chart = new Chart(send);
const table = new Table(send);

function showNotice(text: string): void {
  setText(byId('notice'), text);
  byId('timeline').hidden = text !== '';
}

function showView(view: TimelineView): void {
  showNotice('');
  showLabels(view);
  showHeader(view);
  showSegments(view, send);
  showTips(view, send);
  table.show(view);
  chart.show(view);
}

// The browser forgets which element had the keyboard once another part of the editor has taken it.
let lastFocused: EventTarget | null = null;
document.addEventListener('focusin', ({ target }) => (lastFocused = target));
window.addEventListener('focus', () => {
  if (document.activeElement === document.body && lastFocused instanceof HTMLElement)
    lastFocused.focus({ preventScroll: true });
});

window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
  if (data.kind === 'remember') editor.setState(data.state);
  if (data.kind === 'view') showView(data.view);
  if (data.kind === 'notice') showNotice(data.text);
  if (data.kind === 'readout') chart.cursor.describe(data.readout);
});
send({ kind: 'ready' });

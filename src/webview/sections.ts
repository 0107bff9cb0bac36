import type { Send } from '../views/timeline/messages';
import type { TimelineView } from '../views/timeline/view';
import { byId, find, setText, showItems } from './dom';

// The parts of the page that keep no state of their own.

export function showLabels({ labels, language }: TimelineView): void {
  document.documentElement.lang = language;
  for (const [name, text] of Object.entries(labels)) {
    for (const element of document.querySelectorAll(`[data-label=${name}]`)) setText(element, text);
    for (const element of document.querySelectorAll(`[data-aria-label=${name}]`)) element.ariaLabel = text;
  }
}

export function showHeader({ title, level, levelName, causes, figures, notes }: TimelineView): void {
  const texts = { title, level: levelName, causes, notes: notes.join(' ') };
  for (const [id, text] of Object.entries(texts)) setText(byId(id), text);
  byId('title').title = title;
  byId('light').dataset.level = level;
  showItems(
    byId('figures'),
    'figure',
    figures.map((parts) => ({ key: parts.name, parts })),
  );
}

export function showSegments({ segmentNames, chosen }: TimelineView, send: Send): void {
  const select = byId('segment') as HTMLSelectElement;
  const current = segmentNames.length - 1;
  showItems(
    select,
    'option',
    segmentNames.map((name, index) => ({ key: String(index), parts: { name } })),
  );
  if (select.selectedIndex !== chosen) select.selectedIndex = chosen;
  select.onchange = () =>
    send({ kind: 'chooseSegment', index: select.selectedIndex === current ? undefined : select.selectedIndex });
  byId('segments').hidden = current === 0;
}

export function showTips({ tips, labels }: TimelineView, send: Send): void {
  byId('no-tips').hidden = tips.length > 0;
  showItems(
    byId('tips'),
    'tip',
    tips.map(({ id, advice, evidence, rule, offset }) => ({
      key: id,
      parts: { advice, evidence, copy: labels.copyRule, open: labels.evidence },
      finish(element) {
        find(element, '.copy').title = rule;
        find(element, '.copy').onclick = () => send({ kind: 'copyRule', id });
        find(element, '.open').onclick = () => send({ kind: 'openEvidence', offset });
      },
    })),
  );
}

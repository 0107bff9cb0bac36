import type uPlot from 'uplot';
import type { Span } from '../views/timeline/chart';
import type { Send } from '../views/timeline/messages';
import type { TimelineView } from '../views/timeline/view';
import { Cursor } from './cursor';
import { byId } from './dom';
import { drawMarks } from './marks';
import { onThemeChange, readPalette } from './palette';
import { createPlot } from './plot';

/** A longer session opens zoomed to its current segment: whole, it is too dense to read. */
const MOST_REQUESTS_AT_FIRST = 3000;

/** The chart of the whole session, or of the chosen segment when zoomed. */
export class Chart {
  readonly cursor: Cursor;
  private readonly element = byId('chart');
  private plot: uPlot | undefined;
  private view: TimelineView | undefined;
  private isZoomed: boolean | undefined;

  constructor(send: Send) {
    this.cursor = new Cursor(this.element, send);
    byId('zoom').onclick = () => {
      this.isZoomed = !this.isZoomed;
      this.show(this.view);
    };
    new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = this.element;
      if (width > 0) this.plot?.setSize({ width, height });
    }).observe(this.element);
    onThemeChange(() => {
      this.plot?.destroy();
      this.plot = undefined;
      this.show(this.view);
    });
  }

  show(view: TimelineView | undefined): void {
    this.view = view;
    if (!view) return;
    const { tokens } = view.chart;
    this.isZoomed ??= tokens.length > MOST_REQUESTS_AT_FIRST;
    byId('zoom').ariaPressed = String(this.isZoomed);
    this.element.hidden = byId('legend').hidden = tokens.length === 0;
    byId('no-requests').hidden = tokens.length > 0;
    if (tokens.length === 0) return;

    const { first, last } = this.visible(view);
    const plot = (this.plot ??= this.create(view));
    plot.batch(() => {
      plot.setData([tokens.map((_, index) => index + 1), tokens]);
      plot.setScale('x', { min: first - 0.5, max: last + 0.5 });
    });
  }

  private visible(view: TimelineView): Span {
    return (this.isZoomed ? chosenSpan(view) : undefined) ?? { first: 1, last: view.chart.tokens.length };
  }

  private create(firstView: TimelineView): uPlot {
    const palette = readPalette();
    const view = (): TimelineView => this.view ?? firstView;
    return createPlot(this.element, palette, {
      ceiling: () => view().chart.ceiling,
      language: () => view().language,
      draw: (plot) => {
        drawMarks(plot, view().chart, chosenSpan(view()), palette);
        this.cursor.follow({ plot, chart: view().chart, ...this.visible(view()) });
      },
    });
  }
}

function chosenSpan({ chart, chosen }: TimelineView): Span | undefined {
  const span = chart.segments[chosen];
  return span && span.last >= span.first ? span : undefined;
}

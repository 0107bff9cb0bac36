import type uPlot from 'uplot';
import type { ChartView, Span } from '../views/timeline/chart';
import type { Send } from '../views/timeline/messages';
import type { Readout } from '../views/timeline/readout';
import { byId, showItems } from './dom';
import { clamp } from './roving';

/** How near, in pixels, the mouse must come to an event to rest on it. */
const SNAP = 4;
const READOUT_GAP = 14;

type Drawn = Span & { plot: uPlot; chart: ChartView };

const MOVES: Record<string, (request: number, events: number[]) => number> = {
  ArrowLeft: (request) => request - 1,
  ArrowDown: (request) => request - 1,
  ArrowRight: (request) => request + 1,
  ArrowUp: (request) => request + 1,
  PageUp: (request, events) => events.findLast((event) => event < request) ?? -Infinity,
  PageDown: (request, events) => events.find((event) => event > request) ?? Infinity,
  Home: () => -Infinity,
  End: () => Infinity,
};

/** The request that the mouse or the keyboard points at, and the box that describes it. */
export class Cursor {
  private drawn: Drawn | undefined;
  private events: number[] = [];
  private request = Infinity;

  constructor(
    private readonly element: HTMLElement,
    private readonly send: Send,
  ) {
    element.onmousemove = ({ clientX }) => this.pointAt(clientX);
    element.onclick = () => this.open();
    element.onfocus = () => this.moveTo(this.request);
    element.onkeydown = (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const move = MOVES[event.key];
      if (move) this.moveTo(move(this.request, this.events));
      else if (event.key === 'Enter') this.open();
      else return;
      event.preventDefault();
    };
  }

  /** To be called after each drawing. */
  follow(drawn: Drawn): void {
    const { prompts, compactions, levels } = drawn.chart;
    this.drawn = drawn;
    this.events = [...prompts, ...compactions, ...levels.map(({ first }) => first)].sort((a, b) => a - b);
    this.element.ariaValueMin = String(drawn.first);
    this.element.ariaValueMax = String(drawn.last);
    if (this.request !== Infinity) this.moveTo(this.request);
  }

  describe({ request, heading, size, facts }: Readout): void {
    const { drawn, element } = this;
    if (!drawn) return;
    const lines = [heading, size, ...facts];
    const box = byId('readout');
    showItems(
      box,
      'line',
      lines.map((text, index) => ({ key: String(index), parts: { text } })),
    );
    element.ariaValueNow = String(request);
    element.ariaValueText = lines.join('. ');

    const { plot, chart } = drawn;
    const x = plot.over.offsetLeft + plot.valToPos(request, 'x');
    const y = plot.over.offsetTop + plot.valToPos(chart.tokens[request - 1] ?? 0, 'y');
    const side = x > element.clientWidth / 2 ? x - READOUT_GAP - box.offsetWidth : x + READOUT_GAP;
    const left = clamp(side, 0, element.clientWidth - box.offsetWidth);
    const above = y - READOUT_GAP - box.offsetHeight;
    const top = above >= 0 ? above : y + READOUT_GAP;
    for (const [name, pixels] of Object.entries({ x, y, left, top }))
      element.style.setProperty(`--${name}`, `${pixels}px`);
  }

  private pointAt(clientX: number): void {
    if (!this.drawn) return;
    const { plot } = this.drawn;
    const x = clientX - plot.over.getBoundingClientRect().left;
    const distance = (request: number): number => Math.abs(plot.valToPos(request, 'x') - x);
    const [near] = this.events.filter((event) => distance(event) <= SNAP).sort((a, b) => distance(a) - distance(b));
    const request = near ?? Math.round(plot.posToVal(x, 'x'));
    if (request !== this.request) this.moveTo(request);
  }

  private moveTo(request: number): void {
    if (!this.drawn) return;
    this.request = clamp(request, this.drawn.first, this.drawn.last);
    this.send({ kind: 'inspect', request: this.request });
  }

  private open(): void {
    this.send({ kind: 'openRequest', request: this.request });
  }
}

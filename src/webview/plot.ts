import uPlot from 'uplot';
import type { Palette } from './palette';

const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);
/** With more requests than this, dots would blur the curve. */
const MOST_DOTS = 40;

export interface PlotHooks {
  ceiling(): number;
  language(): string;
  draw(plot: uPlot): void;
}

/** The curve and its axes. The cursor is ours, since uPlot's own follows only the mouse. */
export function createPlot(parent: HTMLElement, palette: Palette, hooks: PlotHooks): uPlot {
  const axis = { stroke: palette.text, font: `11px ${palette.fontFamily}`, incrs: WHOLE_STEPS, ticks: { show: false } };
  const options: uPlot.Options = {
    width: parent.clientWidth,
    height: parent.clientHeight,
    padding: [8, 20, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    select: { show: false, left: 0, top: 0, width: 0, height: 0 },
    scales: {
      x: { time: false, range: (_, min, max) => [min, max] },
      y: { range: () => [0, hooks.ceiling()] },
    },
    axes: [
      {
        ...axis,
        size: 44,
        gap: 26,
        space: 70,
        grid: { show: false },
        values: (_, requests) => requests.map((request) => request.toLocaleString(hooks.language())),
      },
      {
        ...axis,
        size: 44,
        space: 36,
        grid: { stroke: palette.grid, width: 1 },
        values: (_, sizes) => sizes.map(axisTokens),
      },
    ],
    series: [
      {},
      {
        stroke: palette.curve,
        fill: palette.area,
        width: 2,
        points: { show: (_, __, first, last) => last - first < MOST_DOTS, size: 6, fill: palette.curve },
      },
    ],
    hooks: { draw: [(plot) => hooks.draw(plot)] },
  };
  return new uPlot(options, [[], []], parent);
}

function axisTokens(tokens: number): string {
  return tokens >= 1e6 ? `${tokens / 1e6}M` : tokens >= 1000 ? `${tokens / 1000}k` : String(tokens);
}

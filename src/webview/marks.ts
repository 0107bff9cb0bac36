import type uPlot from 'uplot';
import type { ChartView, Span } from '../views/timeline/chart';
import type { Palette } from './palette';

type Corner = [right: number, down: number];

/** The lanes below the curve, in pixels from its foot. */
const PROMPT_LANE = { top: 4, height: 8 };
const LEVEL_LANE = { top: 15, height: 5 };
/** With less room than this for each, marks on the curve would hide it; the lanes still show them. */
const ROOM_PER_MARK = 14;

interface Scene {
  pen: CanvasRenderingContext2D;
  chart: ChartView;
  palette: Palette;
  width: number;
  height: number;
  x: (request: number) => number;
  y: (tokens: number) => number;
}

/** Draws all that is not the curve, in CSS pixels from the plot's corner. */
export function drawMarks(plot: uPlot, chart: ChartView, chosen: Span | undefined, palette: Palette): void {
  const { ctx: pen, bbox } = plot;
  const [width, height] = [bbox.width / devicePixelRatio, bbox.height / devicePixelRatio];
  const x = (request: number): number => plot.valToPos(request, 'x');
  const scene: Scene = { pen, chart, palette, width, height, x, y: (tokens) => plot.valToPos(tokens, 'y') };
  pen.save();
  pen.translate(bbox.left, bbox.top);
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.beginPath();
  pen.rect(-1, -8, width + 2, height + 32);
  pen.clip();
  if (chosen) tint(scene, chosen);
  for (const draw of [drawLanes, drawCompactions, drawLine, drawChanges]) draw(scene);
  pen.restore();
}

/** A second coat under the curve, for the segment that the table is about. */
function tint({ pen, chart, palette, height, x, y }: Scene, { first, last }: Span): void {
  pen.fillStyle = palette.area;
  pen.beginPath();
  pen.moveTo(x(first), height);
  for (let request = first; request <= last; request++) pen.lineTo(x(request), y(chart.tokens[request - 1] ?? 0));
  pen.lineTo(x(last), height);
  pen.fill();
}

function drawLanes({ pen, chart, palette, height, x }: Scene): void {
  pen.fillStyle = palette.strong;
  for (const request of chart.prompts)
    pen.fillRect(Math.round(x(request)) - 1, height + PROMPT_LANE.top, 2, PROMPT_LANE.height);
  for (const { first, last, level } of chart.levels) {
    pen.fillStyle = palette[level];
    pen.fillRect(x(first - 0.5), height + LEVEL_LANE.top, x(last + 1) - x(first), LEVEL_LANE.height);
  }
}

function drawCompactions({ pen, chart, palette, width, height, x }: Scene): void {
  const places = chart.compactions
    .map((request) => Math.round(x(request - 0.5)))
    .filter((at) => at >= 0 && at <= width + 1);
  const length = places.length * ROOM_PER_MARK > width ? 6 : height;
  pen.strokeStyle = palette.compaction;
  pen.lineWidth = 1;
  pen.setLineDash([3, 3]);
  pen.beginPath();
  for (const at of places) {
    pen.moveTo(at - 0.5, 0);
    pen.lineTo(at - 0.5, length);
  }
  pen.stroke();
}

function drawLine({ pen, chart: { line, ceiling }, palette, width, y }: Scene): void {
  if (!line) return;
  const isAbove = line.tokens > ceiling;
  const top = isAbove ? 12 : Math.round(y(line.tokens)) + 0.5;
  const label = isAbove ? `↑ ${line.label}` : line.label;
  pen.strokeStyle = palette.text;
  pen.setLineDash([6, 4]);
  pen.beginPath();
  pen.moveTo(0, top);
  pen.lineTo(width, top);
  if (!isAbove) pen.stroke();

  pen.font = `11px ${palette.fontFamily}`;
  pen.textAlign = 'left';
  pen.textBaseline = 'bottom';
  pen.fillStyle = palette.background;
  pen.fillRect(2, top - 16, pen.measureText(label).width + 8, 14);
  pen.fillStyle = palette.text;
  pen.fillText(label, 6, top - 3);
}

function drawChanges({ pen, chart, palette, width, x, y }: Scene): void {
  const changes = chart.levels.filter(({ first, isChange }) => isChange && x(first) >= 0 && x(first) <= width);
  if (changes.length * ROOM_PER_MARK > width) return;
  pen.setLineDash([]);
  pen.lineWidth = 1.5;
  pen.strokeStyle = palette.background;
  for (const { first, level } of changes) {
    pen.fillStyle = palette[level];
    pen.beginPath();
    for (const [right, down] of SHAPES[level]) pen.lineTo(x(first) + right, y(chart.tokens[first - 1] ?? 0) + down);
    pen.closePath();
    pen.fill();
    pen.stroke();
  }
}

function polygon(corners: number, radius: number): Corner[] {
  const angles = Array.from({ length: corners }, (_, index) => (2 * Math.PI * index) / corners);
  return angles.map((angle) => [radius * Math.sin(angle), -radius * Math.cos(angle)]);
}

/** Each level has a shape as well as a colour, for those who cannot tell the colours apart. */
const SHAPES = { green: polygon(16, 5), yellow: polygon(3, 8), red: polygon(4, 7) };

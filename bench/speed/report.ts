export interface Row {
  figure: string;
  measured: string;
}

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const ms = (value: number) => `${value < 10 ? value.toFixed(1) : Math.round(value).toLocaleString('en')} ms`;
export const times = (ratio: number) => `${ratio.toFixed(ratio < 5 ? 2 : 1)}×`;
export const sizeName = (megabytes: number) => (megabytes < 1000 ? `${megabytes} MB` : `${megabytes / 1000} GB`);

export function nameOf({ megabytes, hasCompactions }: { megabytes: number; hasCompactions: boolean }) {
  return `${sizeName(megabytes)}${hasCompactions ? '' : ', no compaction'}`;
}

export function markdownTable([headings, ...rows]: string[][]) {
  const widths = headings.map((_, column) => Math.max(...[headings, ...rows].map((row) => row[column].length)));
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}

export function figuresTable(rows: Row[]) {
  return markdownTable([['Figure', 'Measured'], ...rows.map(({ figure, measured }) => [figure, measured])]);
}

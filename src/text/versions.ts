/** Negative if `a` is the older, by major, minor and patch number. */
export function compareVersions(a: string, b: string): number {
  const partOf = (version: string, index: number): number => parseInt(version.split('.')[index] ?? '', 10) || 0;
  return [0, 1, 2].map((index) => partOf(a, index) - partOf(b, index)).find((difference) => difference !== 0) ?? 0;
}

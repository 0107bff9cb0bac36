/** How many of the outcomes are true, as `87% (104/120)`. */
export function share(outcomes: boolean[]): string {
  const count = outcomes.filter(Boolean).length;
  return outcomes.length === 0
    ? 'none'
    : `${Math.round((100 * count) / outcomes.length)}% (${count}/${outcomes.length})`;
}

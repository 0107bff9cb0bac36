import { detached } from './excerpt';

const MOST_KEPT = 20_000;
const LONGEST_KEPT = 300;
/** V8 copies a slice up to this length; a longer one would keep its whole text alive. */
const LONGEST_COPIED_SLICE = 12;

/** `read`, asked once for each word or path. Callers share its answers. */
export function rememberEach<T extends object>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let answer = known.get(text);
    if (answer) return answer;
    if (known.size >= MOST_KEPT) known.clear();
    const copy = text.length > LONGEST_COPIED_SLICE ? detached(text) : text;
    answer = read(copy);
    if (text.length <= LONGEST_KEPT) known.set(copy, answer);
    return answer;
  };
}

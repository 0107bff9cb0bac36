/** Regular expressions for each language, in lower case. Those in the Latin alphabet match whole words only. */
export type Phrases = Record<'en' | 'es' | 'pt' | 'ko' | 'ja', string[]>;

const compiled = new Map<Phrases, RegExp>();

/** Whether a text holds one of the phrases, in any of their languages. */
export function says(phrases: Phrases, text: string): boolean {
  const pattern = compiled.get(phrases) ?? compile(phrases);
  return pattern.test(text.normalize().toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim());
}

function compile(phrases: Phrases): RegExp {
  const { en, es, pt, ko, ja } = phrases;
  const words = `(?<![a-zà-ÿ])(?:${[...en, ...es, ...pt].join('|')})(?:(?![a-zà-ÿ])|(?<![a-zà-ÿ]))`;
  const pattern = new RegExp([words, ...ko, ...ja].join('|'));
  compiled.set(phrases, pattern);
  return pattern;
}

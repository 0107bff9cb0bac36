import * as l10n from '@vscode/l10n';
import es from '../../l10n/bundle.l10n.es.json';
import ko from '../../l10n/bundle.l10n.ko.json';

export const LANGUAGES = ['en', 'es', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

const BUNDLES: Record<Language, l10n.l10nJsonFormat> = { en: {}, es, ko };
let current: Language = 'en';

/** A locale such as `es-MX` or `ko_KR.UTF-8`, as a language that we speak. */
export function languageOf(locale: string | undefined): Language {
  return LANGUAGES.find((language) => locale?.toLowerCase().split(/[-_.]/)[0] === language) ?? 'en';
}

// Not `vscode.l10n`: the language is our own setting, which the command line and the hooks share.
export function setLanguage(language: Language): void {
  current = language;
  l10n.config({ contents: BUNDLES[language] });
}

export function currentLanguage(): Language {
  return current;
}

/** A message as each of our languages has it, to recognise a text that was written in another. */
export function inEveryLanguage(message: () => string): string[] {
  const before = current;
  const wordings = LANGUAGES.map((language) => {
    setLanguage(language);
    return message();
  });
  setLanguage(before);
  return wordings;
}

/** Translates a message and fills its `{0}` places. The message must be a literal, so that it can be extracted. */
export function t(message: string, ...values: (string | number)[]): string {
  return l10n.t(message, ...values);
}

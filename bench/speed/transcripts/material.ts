// Real code and sentences, from packages that the lock file pins. Made-up words would leave the folds little to do.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const MODULES = resolve(__dirname, '../../../node_modules');
const RULES = join(MODULES, 'eslint/lib/rules');

export interface SourceFile {
  name: string;
  content: string;
  /** From its comments. */
  sentences: string[];
  identifiers: string[];
}

export function sourceFiles(): SourceFile[] {
  const names = readdirSync(RULES).filter((name) => name.endsWith('.js'));
  return names
    .sort()
    .map((name) => sourceFile(name, readFileSync(join(RULES, name), 'utf8')))
    .filter(({ sentences, identifiers }) => sentences.length >= 8 && identifiers.length > 0);
}

function sourceFile(name: string, content: string): SourceFile {
  const comments = content.matchAll(/^\s*(?:\*|\/\/) (?:@\w+ \{.*\} )?([A-Z][a-z ].{25,}?)\.?$/gm);
  return {
    name,
    content,
    sentences: [...comments].map(([, sentence]) => `${sentence}.`),
    identifiers: [...content.matchAll(/function (\w+)/g)].map(([, identifier]) => identifier),
  };
}

/** A list of sentences for each of five other languages. */
export function foreignSentences(): string[][] {
  return ['es', 'pt-br', 'ko', 'ja', 'ru'].map((language) => {
    const path = join(MODULES, 'typescript/lib', language, 'diagnosticMessages.generated.json');
    return Object.values<string>(JSON.parse(readFileSync(path, 'utf8')));
  });
}

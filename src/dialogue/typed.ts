import { ownWords } from './own-words';

export function typedIn(text: string): { words: string; hasPaste: boolean } {
  return ownWords(text);
}

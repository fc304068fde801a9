/** Words in the form that the guesser compares: one character a tile, and each letter as its key. */
import { keyOf, tilesOf } from '../letters.ts';

/** Characters that join their neighbours in a tile, or take two places in a string. */
const COMPOUND = /[\p{M}\u1100-\u11ff\u{10000}-\u{10ffff}]/u;

/** Finding a key outside ASCII is slow, and a list uses the same few characters over and over. */
const keys = new Map<string, string | undefined>();

function knownKey(character: string): string | undefined {
  if (!keys.has(character)) keys.set(character, keyOf(character));
  return keys.get(character);
}

export function isLetter(character: string): boolean {
  return knownKey(character) !== undefined;
}

export function tileCount(word: string): number {
  return COMPOUND.test(word) ? tilesOf(word).length : word.length;
}

export function spellingOf(word: string): string {
  return COMPOUND.test(word)
    ? tilesOf(word)
        .map(({ text }) => spellTile(text))
        .join('')
    : word.replace(/[^a-z]/g, spellTile);
}

/** A pattern typed with a plain apostrophe or hyphen fits a list that has typographic ones. */
export function spellTile(tile: string): string {
  const [first = ' '] = tile;
  return knownKey(tile) ?? first.replace(/[‘’ʼ]/, "'").replace(/\p{Pd}/u, '-');
}

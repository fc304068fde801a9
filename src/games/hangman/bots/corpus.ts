import type { Thought } from '../../../core/thought.ts';
import { keyOf } from '../letters.ts';

/** Many words run together, indexed so that fragments of a pattern can be looked up in them. */
export interface Corpus {
  /** Code points, with a gap before and after each word. */
  readonly text: readonly number[];
  /** Where each code point occurs in the text. */
  readonly places: ReadonlyMap<number, readonly number[]>;
}

/** Stands for the end of a word, and for a space, hyphen, apostrophe or digit within one. */
export const GAP = 0;

export function codeOf(tile: string): number {
  return keyOf(tile) === undefined ? GAP : (tile.codePointAt(0) ?? GAP);
}

export function* corpusOf(spellings: readonly string[]): Thought<Corpus> {
  const text: number[] = [];
  const places = new Map<number, number[]>();
  for (const [index, spelling] of spellings.entries()) {
    if (index % 2000 === 0) yield;
    for (const tile of ` ${spelling}`) {
      const code = codeOf(tile);
      if (!places.has(code)) places.set(code, []);
      places.get(code)?.push(text.length);
      text.push(code);
    }
  }
  text.push(GAP);
  return { text, places };
}

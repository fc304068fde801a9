/** A guesser working at a known word, with no game around it, for the tests and the benchmark. */
import { tilesOf } from '../letters.ts';
import type { Puzzle } from './puzzle.ts';

export type Guesser = (puzzle: Puzzle) => string;

/** Whether the guesser uncovers the whole secret before its lives run out. */
export function uncovers(secret: string, lives: number, guesser: Guesser): boolean {
  const tiles = tilesOf(secret);
  const tried = new Set<string>();
  const wrong: string[] = [];
  while (wrong.length < lives) {
    const pattern = tiles.map(({ key, text }) => (key === undefined ? text : tried.has(key) ? key : null));
    if (!pattern.includes(null)) return true;
    const letter = guesser({ pattern, wrong: [...wrong], wrongWords: [], lives: lives - wrong.length });
    if (tried.has(letter)) throw new RangeError(`The letter ${letter} was guessed twice`);
    tried.add(letter);
    if (!tiles.some(({ key }) => key === letter)) wrong.push(letter);
  }
  return false;
}

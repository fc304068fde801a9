import type { Level } from '../../../core/level.ts';
import { at } from '../../../core/list.ts';
import type { Random } from '../../../core/random.ts';
import type { Thought } from '../../../core/thought.ts';
import type { Lexicon } from './lexicon.ts';
import { byShare, type Puzzle, type RankedLetter, triedLetters } from './puzzle.ts';

export { createLexicon, type Lexicon } from './lexicon.ts';
export type { Puzzle, RankedLetter } from './puzzle.ts';

export interface Guess {
  readonly letter: string;
  readonly candidates: number;
  readonly likely: readonly string[];
  readonly ranked: readonly RankedLetter[];
  readonly reason: string;
}

export function* guess(lexicon: Lexicon, puzzle: Puzzle, _level: Level, _random: Random): Thought<Guess> {
  const { words, spellings } = yield* lexicon.shelf(puzzle.pattern.length);
  const tried = triedLetters(puzzle);
  const fits = (spelling: string): boolean =>
    [...spelling].every((tile, index) => (puzzle.pattern[index] ?? (tried.has(tile) ? '' : tile)) === tile);
  const fitting = spellings.filter(fits);
  const ranked = [...'etaoinsrhldcumfpgwybvkxjqz']
    .filter((letter) => !tried.has(letter))
    .map((letter) => ({
      letter,
      share: fitting.filter((word) => word.includes(letter)).length / (fitting.length || 1),
    }))
    .sort(byShare);
  const { letter, share } = at(ranked, 0);
  const likely = words.filter((_, index) => fits(at(spellings, index))).slice(0, 8);
  const reason = `${Math.round(share * fitting.length)} of the ${fitting.length} possible words have ${letter.toUpperCase()}.`;
  return { letter, candidates: fitting.length, likely, ranked, reason };
}

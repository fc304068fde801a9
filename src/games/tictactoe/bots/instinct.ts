import { columnOf, rowOf, type Square } from '../../../core/grid.ts';
import type { Random } from '../../../core/random.ts';
import type { Field } from './field.ts';

/** How a player sizes up squares at a glance. */
export interface Instinct {
  /** How much blocking counts, when building counts 1. */
  readonly caution: number;
  /** How far a square's looks may be inflated by chance: 1 may double them. */
  readonly whim: number;
}

/** The squares in the order in which they catch the eye. */
export function byInstinct(
  field: Field,
  squares: readonly Square[],
  { caution, whim }: Instinct,
  random: Random,
): Square[] {
  const { turn, waiting, size } = field;
  const middle = (size - 1) / 2;
  return squares
    .map((square) => {
      const heat = field.heat(square, turn) + caution * field.heat(square, waiting);
      // Most of a large board is equally warm at first, and people start near the middle.
      const offCentre = Math.hypot(rowOf(square, size) - middle, columnOf(square, size) - middle);
      return { square, looks: (heat * (1 + whim * random.fraction())) / (1 + offCentre / 50) };
    })
    .sort((a, b) => b.looks - a.looks)
    .map(({ square }) => square);
}

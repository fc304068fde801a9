import { columnOf, rowOf, type Square } from '../../core/grid.ts';

export interface Ship {
  /** The top or leftmost square. */
  readonly bow: Square;
  readonly length: number;
  readonly vertical: boolean;
}

export function squaresOf({ bow, length, vertical }: Ship, size: number): Square[] {
  const squares: Square[] = [];
  for (let step = 0; step < length; step++) squares.push(bow + step * (vertical ? size : 1));
  return squares;
}

export function liesInSea({ bow, length, vertical }: Ship, size: number): boolean {
  return (
    bow >= 0 && bow < size * size && (vertical ? rowOf(bow, size) : columnOf(bow, size)) + length <= size
  );
}

export function covers({ bow, length, vertical }: Ship, square: Square, size: number): boolean {
  const steps = (square - bow) / (vertical ? size : 1);
  return Number.isInteger(steps) && steps >= 0 && steps < length;
}

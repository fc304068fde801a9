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
  const offset = square - bow;
  return offset >= 0 && (vertical ? offset < length * size && offset % size === 0 : offset < length);
}

export function overlapsAny(ship: Ship, others: readonly Ship[], size: number): boolean {
  return squaresOf(ship, size).some((square) => others.some((other) => covers(other, square, size)));
}

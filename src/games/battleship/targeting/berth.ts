import { columnOf, rowOf, type Square } from '../../../core/grid.ts';
import { range } from '../../../core/list.ts';
import { liesInSea, type Ship, squaresOf } from '../ship.ts';

/** A place where a ship could lie, with all that the searches keep asking about it. */
export interface Berth extends Ship {
  readonly squares: readonly Square[];
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  /** How many of its squares are on the sea's outer edge. */
  readonly onRim: number;
}

const berthsBySize: (readonly Berth[])[][] = [];

/** Every berth on an empty sea: first the horizontal ones, then the vertical ones. */
export function berthsOf(size: number, length: number): readonly Berth[] {
  berthsBySize[size] ??= [];
  const byLength = berthsBySize[size];
  // A one-square ship is the same ship either way round.
  byLength[length] ??= (length === 1 ? [false] : [false, true])
    .flatMap((vertical) => range(size * size).map((bow) => ({ bow, length, vertical })))
    .filter((ship) => liesInSea(ship, size))
    .map((ship) => berthOf(ship, size));
  return byLength[length];
}

export function berthOf(ship: Ship, size: number): Berth {
  const { bow, length, vertical } = ship;
  const squares = squaresOf(ship, size);
  const top = rowOf(bow, size);
  const left = columnOf(bow, size);
  const bottom = vertical ? top + length - 1 : top;
  const right = vertical ? left : left + length - 1;
  const onRim = squares.filter((square) => neighboursOf(square, size).length < 4).length;
  return { bow, length, vertical, squares, top, left, bottom, right, onRim };
}

export function overlap(a: Berth, b: Berth): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function overlapsAny(berth: Berth, others: readonly Berth[]): boolean {
  for (const other of others) if (overlap(berth, other)) return true;
  return false;
}

/** Each ship's choice of berths, less those that cross one that has been taken. */
export function clearOf(taken: Berth, choices: readonly (readonly Berth[])[]): Berth[][] {
  return choices.map((berths) => berths.filter((berth) => !overlap(berth, taken)));
}

/** The squares above, below and to either side. */
export function neighboursOf(square: Square, size: number): Square[] {
  const neighbours: Square[] = [];
  if (square >= size) neighbours.push(square - size);
  if (columnOf(square, size) > 0) neighbours.push(square - 1);
  if (columnOf(square, size) < size - 1) neighbours.push(square + 1);
  if (square < size * (size - 1)) neighbours.push(square + size);
  return neighbours;
}

/** Adds an amount to each square of a berth. */
export function spread(totals: number[], berth: Berth, amount: number): void {
  for (const square of berth.squares) totals[square] = (totals[square] ?? 0) + amount;
}

export function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

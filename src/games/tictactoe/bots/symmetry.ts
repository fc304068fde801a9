import { columnOf, rowOf, type Square } from '../../../core/grid.ts';
import { range } from '../../../core/list.ts';
import type { Board } from '../position.ts';

/** Maps each square to the first of those that are just like it, as far as the marks are symmetrical. */
export function representatives({ size, cells }: Board): Square[] {
  const symmetries = range(8).filter((turn) =>
    cells.every((cell, square) => cell === cells[image(square, size, turn)]),
  );
  return cells.map((_, square) => Math.min(...symmetries.map((turn) => image(square, size, turn))));
}

/** The three bits of `turn` flip the rows, flip the columns and swap the two, which gives all eight ways. */
function image(square: Square, size: number, turn: number): Square {
  const row = turn & 1 ? size - 1 - rowOf(square, size) : rowOf(square, size);
  const column = turn & 2 ? size - 1 - columnOf(square, size) : columnOf(square, size);
  return turn & 4 ? column * size + row : row * size + column;
}

import { columnOf, rowOf, type Square } from '../../../core/grid.ts';
import { at } from '../../../core/list.ts';
import { zeros } from './berth.ts';
import type { Survey } from './survey.ts';

/**
 * Every nth diagonal of the sea is a net that no ship of length n can slip through: for two squares, one
 * colour of a checkerboard. This is the net for the shortest ship afloat that has the fewest shots to go.
 */
export function cheapestNet({ size, classes }: Survey): (square: Square) => boolean {
  const { length: mesh, clear } = at(classes, classes.length - 1);
  const rising = (square: Square): number => (rowOf(square, size) + columnOf(square, size)) % mesh;
  const falling = (square: Square): number =>
    mesh + ((rowOf(square, size) + size - columnOf(square, size)) % mesh);

  const hidingPlaces = new Set<Square>();
  for (const { squares } of clear) for (const square of squares) hidingPlaces.add(square);
  const shotsToGo = zeros(2 * mesh);
  for (const square of hidingPlaces) {
    for (const net of [rising(square), falling(square)]) shotsToGo[net] = at(shotsToGo, net) + 1;
  }
  const fewest = Math.min(...shotsToGo);
  // While nets are level none is preferred, so that games open differently.
  return (square) => shotsToGo[rising(square)] === fewest || shotsToGo[falling(square)] === fewest;
}

import { parseSquare, type Square, squareName } from '../../../core/grid.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import type { Notation } from '../../../core/rules.ts';
import { notA } from '../../../core/settings.ts';
import type { Coordinates } from '../coordinates.ts';
import type { Move, TwoSeas } from './rules.ts';

export function formatPlacement(square: Square, vertical: boolean, size: number): string {
  return `${squareName(square, size)} ${vertical ? 'v' : 'h'}`;
}

export function parsePlacement(entry: string, size: number): Result<Move> {
  const advice = 'Type a square, then h for across or v for down, such as a1 h.';
  const [, where, direction] =
    /^(.{0,24}?\d.{0,9}?)[\s,]*(h|v|horizontal|vertical|across|down)$/.exec(entry.trim().toLowerCase()) ?? [];
  if (where === undefined) {
    return refuse(
      `${parseSquare(entry, size).ok ? 'The direction is missing.' : notA('a place for a ship', entry)} ${advice}`,
    );
  }
  const square = parseSquare(where, size);
  if (!square.ok) return refuse(square.reason.replace(/b2\.$/, 'b2 h.'));
  return ok({
    kind: 'place',
    square: square.value,
    vertical: direction === 'down' || direction?.[0] === 'v',
  });
}

export function notationIn(coordinates: Coordinates): Notation<TwoSeas> {
  return {
    format: (move, { size }) =>
      move.kind === 'place'
        ? formatPlacement(move.square, move.vertical, size)
        : coordinates.format(move.square, size),
    parse(text, { size }) {
      if (text.endsWith(' h') || text.endsWith(' v')) return parsePlacement(text, size);
      const square = coordinates.parse(text, size);
      return square.ok ? ok({ kind: 'fire', square: square.value }) : square;
    },
  };
}

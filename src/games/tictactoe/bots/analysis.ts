import type { Square } from '../../../core/grid.ts';
import type { Level } from '../../../core/level.ts';
import type { Random } from '../../../core/random.ts';
import type { Thought } from '../../../core/thought.ts';
import { freeSquares, type Position } from '../position.ts';
import { decide } from './choose.ts';
import { EXPERT_TABLE_BITS } from './expert.ts';
import { Field } from './field.ts';
import { isTractable, type Value, valueOfMove, valueOfPosition } from './proofs.ts';
import { Prover } from './prover.ts';
import { explain } from './reason.ts';
import { appeal, byAppeal } from './tactics.ts';

export interface SquareValue {
  /** What playing here leads to with best play, where that is proved. */
  readonly value: Value;
  /** From 0 to 1: how good the square looks, for shading where nothing is proved. */
  readonly promise: number;
}

export interface Analysis {
  readonly move: Square;
  /** The position's value for the side to move, where it is proved. */
  readonly value: Value;
  readonly reason: string;
  /** Every free square on a small board, and the best candidates on a large one. */
  readonly squares: ReadonlyMap<Square, SquareValue>;
}

/** Up to this size every free square is graded. */
const SMALL_BOARD = 6;
const CANDIDATES = 12;

/** The positions for each side's chances, on the whole and after each graded square. */
const POSITIONS = {
  tractable: { whole: 150_000, square: 20_000 },
  vast: { whole: 10_000, square: 800 },
} as const;

/** The move that `chooseMove` gives for the same `random`, with its reason and what can be proved. */
export function* analyse(position: Position, level: Level, random: Random): Thought<Analysis> {
  const decision = yield* decide(position, level, random);
  const { move } = decision;
  const field = new Field(position);
  const prover = new Prover(field, EXPERT_TABLE_BITS);
  const positions = isTractable(field) ? POSITIONS.tractable : POSITIONS.vast;
  const isProved = decision.value !== 'unknown';
  const whole = isProved ? decision.value : yield* valueOfPosition(prover, positions.whole);

  const free = freeSquares(position);
  const shown = new Set([move, ...(position.size <= SMALL_BOARD ? free : byAppeal(field, free, CANDIDATES))]);
  const topAppeal = Math.max(1, ...free.map((square) => appeal(field, square)));
  const squares = new Map<Square, SquareValue>();
  for (const square of shown) {
    const isSettled = whole === 'loss' || (isProved && square === move);
    const value = isSettled ? whole : yield* valueOfMove(prover, square, positions.square);
    // The expert's search knows better than a glance.
    const looks = level === 'expert' && square === move ? 1 : appeal(field, square) / topAppeal;
    squares.set(square, { value, promise: { win: 1, draw: looks, unknown: looks, loss: 0 }[value] });
  }

  const hasWin = [...squares.values()].some(({ value }) => value === 'win');
  const reason = explain(field, move, squares.get(move)?.value ?? 'unknown');
  return { move, value: hasWin ? 'win' : whole, reason, squares };
}

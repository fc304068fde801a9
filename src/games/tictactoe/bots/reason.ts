/** The sentence that goes with a hint. Every clause is checked on the board, so it is true at any level. */
import { type Square, squareName } from '../../../core/grid.ts';
import { otherSeat, type Seat } from '../../../core/seat.ts';
import { count, listed } from '../../../core/wording.ts';
import type { Field } from './field.ts';
import type { Value } from './proofs.ts';
import { forkSpoilers, forkSquares, liveSquares, winningSquares } from './tactics.ts';

/** `value` is what is proved about the move itself. */
export function explain(field: Field, move: Square, value: Value): string {
  const name = (square: Square): string => squareName(square, field.size);
  const wins = winningSquares(field, field.turn);
  if (wins.includes(move)) return `${name(move)} completes ${field.win} in a row and wins.`;
  if (liveSquares(field).length === 0)
    return `${name(move)} is as good as any square, because nobody can complete a line any more.`;

  const dangers = winningSquares(field, field.waiting);
  const danger = dangers.find((square) => square !== move);
  field.play(move);
  const threats = winningSquares(field, field.waiting).filter((square) => !wins.includes(square));
  const preparesFork = forkSquares(field, field.waiting).length > 0;
  field.undo(move);

  const deeds = [
    dangers.includes(move)
      ? `stops the other side from getting ${field.win} in a row`
      : forkBlock(field, move),
    danger === undefined ? attack(threats.map(name).sort(), preparesFork) : undefined,
  ].filter((deed) => deed !== undefined);
  const opening = `${name(move)} ${deeds.length > 0 ? listed(deeds) : quietDeed(field, move)}`;

  if (wins[0] !== undefined) return `${opening}, but ${name(wins[0])} would win at once.`;
  if (danger !== undefined) return `${opening}, but the other side can still win at ${name(danger)}.`;
  return `${opening}${threats.length > 1 ? ', and only one can be blocked' : OUTLOOKS[value]}.`;
}

const OUTLOOKS: Record<Value, string> = {
  win: ', and from there you can force a win',
  draw: '; with best play the game is a tie',
  loss: ', but the other side can force a win',
  unknown: '',
};

function attack(threats: readonly string[], preparesFork: boolean): string | undefined {
  if (threats.length > 1)
    return `makes ${threats.length === 2 ? 'two' : 'several'} threats at once, at ${listed(threats)}`;
  if (threats.length === 1) return `threatens to win at ${threats[0]}`;
  return preparesFork ? 'prepares a double threat' : undefined;
}

function forkBlock(field: Field, move: Square): string | undefined {
  const spoilers = forkSpoilers(field, field.waiting, forkSquares(field, field.waiting));
  return spoilers.includes(move) ? 'stops the other side from making two threats at once' : undefined;
}

/** What a move does when it neither threatens nor answers a threat. */
function quietDeed(field: Field, move: Square): string {
  const openLines = (seat: Seat, leastMarks: number): number =>
    field
      .linesThrough(move)
      .filter((line) => field.marksOn(line, otherSeat(seat)) === 0 && field.marksOn(line, seat) >= leastMarks)
      .length;
  const own = openLines(field.turn, 0);
  const started = openLines(field.waiting, 1);
  const deeds = [
    ...(own > 0 ? [`lies on ${count(own, 'line')} that you can still complete`] : []),
    ...(started > 0 ? [`blocks ${count(started, 'line')} that the other side has started`] : []),
  ];
  return deeds.length > 0 ? listed(deeds) : 'is a waiting move';
}

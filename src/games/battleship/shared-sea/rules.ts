/**
 * Both sides hide one-square ships in the same sea. Seat 0 places first; seat 1 then takes the first free
 * squares of the deal, a shuffled order of the whole sea, so that no refusal can betray its ships. They fire
 * in turn, seat 0 first. Seat 1 never fires at its own ships, so each of its shots rules a square out, and
 * seat 0 may not waste a shot there. The first to sink all the other's ships wins.
 */
import type { Square } from '../../../core/grid.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import type { Notation, Rules, Status } from '../../../core/rules.ts';
import { otherSeat, type Pair, pairOf, replaceAt, SEATS, type Seat } from '../../../core/seat.ts';
import { numbered } from '../coordinates.ts';

export const SMALLEST_SEA = 4;
export const LARGEST_SEA = 10;

export interface Options {
  readonly size: number;
  readonly ships: number;
}

export interface Deal {
  readonly order: readonly Square[];
  /** Seat 0's ships where they are placed at random; else empty. */
  readonly placed: readonly Square[];
}

interface State {
  readonly options: Options;
  readonly order: readonly Square[];
  readonly ships: Pair<readonly Square[]>;
  /** The squares that each seat has fired at. */
  readonly shots: Pair<readonly Square[]>;
}

export interface View {
  readonly options: Options;
  readonly status: Status;
  readonly placing: boolean;
  /** The ships that the viewer has seen, sunk ones included. */
  readonly ships: Pair<readonly Square[]>;
  readonly shots: Pair<readonly Square[]>;
}

export interface SharedSea {
  readonly options: Options;
  readonly deal: Deal;
  readonly state: State;
  /** A ship's place while placing, and a shot after that. */
  readonly move: Square;
  readonly view: View;
}

export const coordinates = numbered(0);

export function sunkShips({ ships, shots }: Pick<View, 'ships' | 'shots'>, seat: Seat): Square[] {
  return ships[seat].filter((square) => shots[otherSeat(seat)].includes(square));
}

function withShips({ options, order, shots }: Omit<State, 'ships'>, own: readonly Square[]): State {
  const { ships } = options;
  const others = own.length < ships ? [] : order.filter((square) => !own.includes(square)).slice(0, ships);
  return { options, order, ships: [own, others], shots };
}

function isPlacing({ ships, options }: State): boolean {
  return ships[0].length < options.ships;
}

function shooterOf({ shots }: State): Seat {
  return shots[0].length === shots[1].length ? 0 : 1;
}

function status(state: State): Status {
  const winner = SEATS.find((seat) => sunkShips(state, otherSeat(seat)).length === state.options.ships);
  return winner === undefined ? { turn: shooterOf(state) } : { outcome: winner };
}

function fire(state: State, square: Square): Result<State> {
  const { options, order, ships, shots } = state;
  const seat = shooterOf(state);
  const advice = 'Choose a square that still shows a dot.';
  if (ships[seat].includes(square)) return refuse(`That is your own ship. ${advice}`);
  if (shots[seat].includes(square)) return refuse(`You have already tried that square. ${advice}`);
  if (seat === 0 && shots[1].includes(square))
    return refuse(`The computer fired there, so it has no ship there. ${advice}`);
  return ok({ options, order, ships, shots: replaceAt(shots, seat, [...shots[seat], square]) });
}

export const rules: Rules<SharedSea> = {
  start: (options, { order, placed }) => withShips({ options, order, shots: [[], []] }, placed),

  play(state, square) {
    if (!isPlacing(state)) return fire(state, square);
    const [own] = state.ships;
    if (own.includes(square))
      return refuse('One of your ships is there already. Choose a square that shows a dot.');
    return ok(withShips(state, [...own, square]));
  },

  status,

  view(state, viewer) {
    const now = status(state);
    const seesAll = (seat: Seat): boolean =>
      viewer === seat || viewer === 'referee' || now.outcome !== undefined;
    // In the order that they were hit, which unlike their order in the deal is no secret.
    const seenSunk = (seat: Seat): Square[] =>
      state.shots[otherSeat(seat)].filter((square) => state.ships[seat].includes(square));
    return {
      options: state.options,
      status: now,
      placing: isPlacing(state),
      ships: pairOf((seat) => (seesAll(seat) ? state.ships[seat] : seenSunk(seat))),
      shots: state.shots,
    };
  },
};

export const notation: Notation<SharedSea> = {
  format: (square, { size }) => coordinates.format(square, size),
  parse: (text, { size }) => coordinates.parse(text, size),
};

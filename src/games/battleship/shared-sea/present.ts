import type { Square } from '../../../core/grid.ts';
import { range } from '../../../core/list.ts';
import type { Players } from '../../../core/players.ts';
import { ok } from '../../../core/result.ts';
import { otherSeat, SEATS, type Seat } from '../../../core/seat.ts';
import { capitalised, count } from '../../../core/wording.ts';
import type { Cell } from '../../../scene/scene.ts';
import { strong, type Text, toned } from '../../../scene/text.ts';
import { named } from '../../common.ts';
import type { Presenter, TurnCommand } from '../../contract.ts';
import { scoreboard, undoPlacement, WATER } from '../common.ts';
import { coordinates, type SharedSea, sunkShips, type View } from './rules.ts';

interface Mark {
  readonly cell: Cell;
  readonly meaning: string;
  squares(view: View): readonly Square[];
}

function afloat(view: View, seat: Seat): Square[] {
  return view.ships[seat].filter((square) => !view.shots[otherSeat(seat)].includes(square));
}

function misses(view: View, seat: Seat): Square[] {
  return view.shots[seat].filter((square) => !view.ships[otherSeat(seat)].includes(square));
}

const REVEALED: Mark = {
  cell: { ...strong('C', 'second'), shape: 'solid' },
  meaning: 'its ship',
  squares: (view) => afloat(view, 1),
};

/** Where both sides missed on one square, the first of these wins. */
const MARKS: readonly Mark[] = [
  {
    cell: { ...strong('S', 'first'), shape: 'solid' },
    meaning: 'your ship',
    squares: (view) => afloat(view, 0),
  },
  {
    cell: { ...strong('O', 'bad'), shape: 'solid' },
    meaning: 'yours, sunk',
    squares: (view) => sunkShips(view, 0),
  },
  {
    cell: { ...strong('@', 'good'), shape: 'solid' },
    meaning: 'its ship, sunk',
    squares: (view) => sunkShips(view, 1),
  },
  { cell: toned('second', 'X'), meaning: 'its miss', squares: (view) => misses(view, 1) },
  { cell: toned('first', '-'), meaning: 'your miss', squares: (view) => misses(view, 0) },
  REVEALED,
];

function lastShooter({ shots }: View): Seat {
  return shots[0].length > shots[1].length ? 0 : 1;
}

function cellsOf(view: View): Cell[] {
  const marked = MARKS.map(({ cell, squares }) => ({ cell, squares: squares(view) }));
  const shooter = lastShooter(view);
  return range(view.options.size ** 2).map((square) => {
    const cell = marked.find(({ squares }) => squares.includes(square))?.cell ?? WATER;
    if (square === view.shots[shooter].at(-1)) return { ...cell, emphasis: 'last' };
    return square === view.shots[otherSeat(shooter)].at(-1) ? { ...cell, emphasis: 'recent' } : cell;
  });
}

function tallies(view: View, players: Players): Text[] {
  return SEATS.map((seat) => [
    named(players, seat),
    `: ${scoreboard(view.shots[seat].length, sunkShips(view, otherSeat(seat)).length, view.options.ships - sunkShips(view, seat).length)}`,
  ]);
}

function squareList(squares: readonly Square[], { options }: View): string {
  return squares.map((square) => coordinates.name(square, options.size)).join('; ');
}

function placeAtRandom({ options, ships }: View): TurnCommand<SharedSea> {
  const free = range(options.size ** 2).filter((square) => !ships[0].includes(square));
  return {
    name: 'random',
    label: 'random',
    help: 'place the remaining ships at random',
    run: (random) =>
      ok({
        moves: random.shuffled(free).slice(0, options.ships - ships[0].length),
        summary: 'Your ships are placed at random.',
      }),
  };
}

export const presenter: Presenter<SharedSea> = {
  caption: ({ size, ships }) => `${size}×${size}, ${count(ships, 'ship')}`,

  rules: ({ size, ships }) => [
    `You each hide ${count(ships, 'ship')} in this one sea. Sink the computer's first.`,
    coordinates.explain(size),
    'The computer never fires at its own ships, so every X is a clue.',
  ],

  scene: (view, players) => ({
    panels: [
      {
        kind: 'board',
        ruled: true,
        ...coordinates.labels(view.options.size),
        cells: cellsOf(view),
        notes: tallies(view, players),
      },
    ],
    focus: 0,
    legend: MARKS.filter((mark) => mark !== REVEALED || mark.squares(view).length > 0).map(
      ({ cell, meaning }) => [cell, ` ${meaning}`],
    ),
  }),

  narrate(view, players) {
    const shooter = lastShooter(view);
    const shot = view.shots[shooter].at(-1);
    if (shot === undefined) {
      const placed = view.ships[0]
        .slice(-1)
        .map((square) => [named(players, 0), ` places a ship at ${squareList([square], view)}.`]);
      return view.placing ? placed : [...placed, [named(players, 1), ' hides its ships.']];
    }
    const sank = view.ships[otherSeat(shooter)].includes(shot);
    const fired = [
      named(players, shooter),
      ` fires at ${squareList([shot], view)}: `,
      sank ? strong('hit and sunk!', 'bad') : 'miss.',
    ];
    return view.status.outcome === 1
      ? [fired, `Its ships were still at ${squareList(afloat(view, 1), view)}.`]
      : [fired];
  },

  describe: (view, players) => [
    `The sea is ${view.options.size} by ${view.options.size}.`,
    ...MARKS.filter(({ squares }) => squares(view).length > 0).map(
      ({ meaning, squares }) => `  ${capitalised(meaning)}: ${squareList(squares(view), view)}.`,
    ),
    ...tallies(view, players),
  ],

  turn(view, players) {
    const { size, ships } = view.options;
    const placed = view.ships[0].length;
    const prompt = [
      named(players, 0),
      view.placing ? `, place ship ${placed + 1} of ${ships}` : ', your shot',
    ];
    return {
      ...coordinates.ask(prompt, size, (square) => square),
      control: { kind: 'square', panel: 0, answerFor: (square) => coordinates.format(square, size) },
      commands: view.placing ? [undoPlacement(placed), placeAtRandom(view)] : [],
    };
  },
};

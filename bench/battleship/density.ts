import type { Square } from '../../src/core/grid.ts';
import type { Random } from '../../src/core/random.ts';
import type { Chart } from '../../src/games/battleship/chart.ts';
import { berthsOf, spread, zeros } from '../../src/games/battleship/targeting/berth.ts';
import { bestOf } from '../../src/games/battleship/targeting/casual.ts';
import { hitsOn, squaresWith } from '../../src/games/battleship/targeting/survey.ts';

const WEIGHT_OF_A_HIT = 100;

/** The textbook shooter: fire where the most placements cross, counting those through hits far more. */
export function densityShot(chart: Chart, random: Random): Square {
  const density = zeros(chart.squares.length);
  for (const length of chart.afloat) {
    for (const berth of berthsOf(chart.size, length)) {
      const hits = hitsOn(berth, chart);
      if (hits < length) spread(density, berth, hits === 0 ? 1 : WEIGHT_OF_A_HIT ** hits);
    }
  }
  return random.pick(bestOf(squaresWith(chart, 'unknown'), (square) => density[square] ?? 0));
}

import type { Square } from '../../../core/grid.ts';
import type { Random } from '../../../core/random.ts';
import type { Chart } from '../chart.ts';
import { spread, zeros } from './berth.ts';
import { bestOf } from './casual.ts';
import { hitsOn, squaresWith, surveyOf } from './survey.ts';

/** While searching, any square with this share of the best one's berths looks as good to it. */
const GOOD_ENOUGH = 0.5;
const WORTH_OF_A_HIT = 20;

/** Sees where the ships still fit and finishes them off cleanly, but searches without a plan. */
export function hardShot(chart: Chart, random: Random): Square {
  const { hits, classes } = surveyOf(chart);
  const searching = hits.length === 0;
  const berths = zeros(chart.squares.length);
  for (const { ships, clear, damaged } of classes) {
    for (const berth of searching ? clear : damaged) {
      spread(berths, berth, ships * WORTH_OF_A_HIT ** hitsOn(berth, chart));
    }
  }
  const unknown = squaresWith(chart, 'unknown');
  return random.pick(bestOf(unknown, (square) => berths[square] ?? 0, searching ? GOOD_ENOUGH : 1));
}

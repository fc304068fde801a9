import { columnOf, rowOf, type Square } from '../../../core/grid.ts';
import { at } from '../../../core/list.ts';
import type { Random } from '../../../core/random.ts';
import type { Chart } from '../chart.ts';
import { accountsOf } from './accounts.ts';
import { zeros } from './berth.ts';
import { bestOf } from './casual.ts';
import { estimate } from './estimate.ts';
import { chanceOfLayout, HABITS, T, wrecksOf } from './habits.ts';
import { hardShot } from './hard.ts';
import { narrowed, squaresWith, surveyOf } from './survey.ts';

export function expertShot(chart: Chart, random: Random): Square {
  const survey = surveyOf(chart);
  const wrecks = wrecksOf(chart);
  const searching = survey.hits.length === 0;
  const worth = zeros(chart.squares.length);
  for (const habit of HABITS) {
    const belief = habit.prior * chanceOfLayout(habit, chart, wrecks);
    if (belief === 0) continue;
    const own = narrowed(survey, habit.allows);
    const { layouts, chances } = estimate(own, accountsOf(own, 600));
    for (const [kind, { length }] of survey.classes.entries()) {
      const weight = belief * layouts * length ** -((searching ? T.small : T.tsmall) ?? 0);
      at(chances, kind).forEach((chance, square) => {
        worth[square] = (worth[square] ?? 0) + weight * chance;
      });
    }
  }
  const unknown = squaresWith(chart, 'unknown');
  if (!unknown.some((square) => at(worth, square) > 0)) return hardShot(chart, random);
  const colour = (square: Square): number => (rowOf(square, chart.size) + columnOf(square, chart.size)) % 2;
  const misses = squaresWith(chart, 'miss');
  const lead = Math.sign(misses.reduce((all, square) => all + 2 * colour(square) - 1, 0));
  const bonus = searching ? (T.bias ?? 0.1) : (T.tbias ?? 0);
  const score = (square: Square): number =>
    at(worth, square) * (2 * colour(square) - 1 === lead ? 1 + bonus : 1);
  return random.pick(bestOf(unknown, score, T.near ?? 0.99));
}

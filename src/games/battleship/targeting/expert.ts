/** The strongest shooter: the likeliest hit, allowing for how people hide ships and for the shots to come. */
import type { Square } from '../../../core/grid.ts';
import type { Random } from '../../../core/random.ts';
import type { Chart } from '../chart.ts';
import { accountsOf } from './accounts.ts';
import { zeros } from './berth.ts';
import { bestOf } from './casual.ts';
import { countExactly, layoutsToTry } from './exact.ts';
import { HABITS, wrecksOf } from './habits.ts';
import { hardShot } from './hard.ts';
import { countLoosely } from './loose.ts';
import { cheapestNet } from './net.ts';
import { narrowed, type Survey, squaresWith, surveyOf } from './survey.ts';
import type { Counter } from './tally.ts';

const MOST_ACCOUNTS = 600;
const FEW_LAYOUTS = 1000;
/** A miss on the net is a shot that would have been needed later. */
const NET_BONUS = 1.18;
/** The first shot is any with this share of the best one's worth, so that no square is a safe place to hide. */
const GOOD_OPENING = 0.9;
/** Squares that are level by symmetry can differ in the last digits. */
const LEVEL = 0.9999;

export function expertShot(chart: Chart, random: Random): Square {
  const survey = surveyOf(chart);
  const worth = worthOfShots(chart, survey);
  const unknown = squaresWith(chart, 'unknown');
  // With very many hits, a sample of their accounts can come up empty.
  if (!unknown.some((square) => worth[square])) return hardShot(chart, random);

  const onNet = survey.hits.length === 0 ? cheapestNet(survey) : () => false;
  const score = (square: Square): number => (worth[square] ?? 0) * (onNet(square) ? NET_BONUS : 1);
  return random.pick(bestOf(unknown, score, unknown.length === chart.squares.length ? GOOD_OPENING : LEVEL));
}

/** Adds up every habit's layouts, each weighted by the belief in it. That is Bayes' rule, less its divisor. */
function worthOfShots(chart: Chart, survey: Survey): number[] {
  const wrecks = wrecksOf(chart);
  let count: Counter | undefined;
  let worth = zeros(chart.squares.length);
  for (const habit of HABITS) {
    const belief = habit.beliefInLayout(chart, wrecks);
    if (belief === 0) continue;
    const own = narrowed(survey, habit.allows);
    const { accounts } = accountsOf(own, MOST_ACCOUNTS);
    // One method for every habit, or their counts could not be compared. The first allows the most layouts.
    count ??= layoutsToTry(own, accounts) <= FEW_LAYOUTS ? countExactly : countLoosely;
    const { occupied } = count(own, accounts);
    worth = worth.map((soFar, square) => soFar + belief * (occupied[square] ?? 0));
  }
  return worth;
}

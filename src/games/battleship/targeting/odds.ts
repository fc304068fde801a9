import type { Chart } from '../chart.ts';
import { accountsOf } from './accounts.ts';
import { countExactly, layoutsToTry } from './census.ts';
import { estimate } from './estimate.ts';
import { surveyOf } from './survey.ts';

const MOST_ACCOUNTS = 4000;
const MOST_LAYOUTS = 300_000;

/** Each square's chance of a hit, if every layout that fits the chart is as likely as any other. */
export function hitOdds(chart: Chart): number[] {
  const survey = surveyOf(chart);
  const accounts = accountsOf(survey, MOST_ACCOUNTS);
  const count = layoutsToTry(survey, accounts) <= MOST_LAYOUTS ? countExactly : estimate;
  const { layouts, damaged, unharmed } = count(survey, accounts);
  return chart.squares.map((sounding, square) =>
    sounding === 'unknown' && layouts > 0
      ? Math.min(1, ((damaged[square] ?? 0) + (unharmed[square] ?? 0)) / layouts)
      : 0,
  );
}

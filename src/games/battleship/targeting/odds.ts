import { sum } from '../../../core/list.ts';
import type { Chart } from '../chart.ts';
import { accountsOf } from './accounts.ts';
import { estimate } from './estimate.ts';
import { surveyOf } from './survey.ts';

/** Each square's chance of a hit, if every layout that fits the chart is as likely as any other. */
export function hitOdds(chart: Chart): number[] {
  const survey = surveyOf(chart);
  const { chances } = estimate(survey, accountsOf(survey, 4000));
  return chart.squares.map((sounding, square) =>
    sounding === 'unknown' ? Math.min(1, sum(chances.map((own) => own[square] ?? 0))) : 0,
  );
}

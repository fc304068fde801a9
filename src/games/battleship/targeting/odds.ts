import { sum } from '../../../core/list.ts';
import type { Chart } from '../chart.ts';
import { type Account, accountsOf } from './accounts.ts';
import { spread, zeros } from './berth.ts';
import { countByPairs } from './by-pairs.ts';
import { countExactly, layoutsToTry } from './exact.ts';
import { countBySample } from './sampled.ts';
import { type Survey, squaresWith, surveyOf } from './survey.ts';

const MOST_ACCOUNTS = 4000;
const MOST_LAYOUTS = 100_000;
/** Pairs alone misjudge a fleet that hides on more than this many squares, and this share of the unknown ones. */
const CROWD = { squares: 17, share: 0.3 };
/** An estimate stays this far from 0 and from 1, which are kept for what is proved. */
const DOUBT = 0.001;

/** Each square's chance of a hit, if every layout that fits the chart is as likely as any other. */
export function hitOdds(chart: Chart): number[] {
  const survey = surveyOf(chart);
  const { accounts, complete } = accountsOf(survey, MOST_ACCOUNTS);
  const odds =
    complete && layoutsToTry(survey, accounts) <= MOST_LAYOUTS
      ? countExactly(survey, accounts).chances()
      : hedged(estimated(chart, survey, accounts), survey, complete ? accounts : []);
  return chart.squares.map((sounding, square) => (sounding === 'unknown' ? (odds[square] ?? 0) : 0));
}

function estimated(chart: Chart, survey: Survey, accounts: readonly Account[]): number[] {
  const hidden = sum(chart.afloat) - survey.hits.length;
  const share = hidden / squaresWith(chart, 'unknown').length;
  for (const count of hidden > CROWD.squares && share > CROWD.share
    ? [countBySample, countByPairs]
    : [countByPairs]) {
    const tally = count(survey, accounts);
    if (tally.layouts > 0) return tally.chances();
  }
  // Among very many hits a sample can miss every layout. All that is known then is how full the sea is.
  return chart.squares.map(() => share);
}

/** A square is surely empty when no berth crosses it, and surely a hit when each of `allAccounts` covers it. */
function hedged(
  estimates: readonly number[],
  { size, classes }: Survey,
  allAccounts: readonly Account[],
): number[] {
  const crossing = zeros(size * size);
  for (const { clear, damaged } of classes)
    for (const berth of [...clear, ...damaged]) spread(crossing, berth, 1);
  const covering = zeros(size * size);
  for (const { berths } of allAccounts) for (const berth of berths) spread(covering, berth, 1);
  return estimates.map((chance, square) => {
    if (crossing[square] === 0) return 0;
    if (allAccounts.length > 0 && covering[square] === allAccounts.length) return 1;
    return Math.min(1 - DOUBT, Math.max(DOUBT, chance));
  });
}

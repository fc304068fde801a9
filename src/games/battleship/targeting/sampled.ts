/**
 * Counts layouts from a sample, for a sea so crowded that ships hem each other in by threes and fours.
 * Each ship in turn takes a random free berth, and the layout counts once for every choice that it had.
 */
import { at, sum } from '../../../core/list.ts';
import { type Random, seededRandom } from '../../../core/random.ts';
import { type Account, choicesOf, looseLayouts } from './accounts.ts';
import { type Berth, overlapsAny } from './berth.ts';
import type { Survey } from './survey.ts';
import { Tally } from './tally.ts';

/** Berths to look at. */
const BUDGET = 400_000;
const MOST_SAMPLES = 2000;

export function countBySample(survey: Survey, accounts: readonly Account[]): Tally {
  // A fixed stream, so that a chart always gets the same odds.
  const random = seededRandom('odds');
  const tally = new Tally(survey.size);
  const berthsToASample = sum(survey.classes.map(({ ships, clear }) => ships * clear.length));
  const samples = Math.min(MOST_SAMPLES, BUDGET / berthsToASample);
  const total = sum(accounts.map((account) => looseLayouts(account, survey)));
  let owed = 0.5;
  for (const account of accounts) {
    // Each account gets its share of the samples, and the fractions are carried forward.
    const share = (samples * looseLayouts(account, survey)) / total;
    for (owed += share; owed >= 1; owed--) sample(survey, account, account.ways / share, tally, random);
  }
  return tally;
}

function sample(survey: Survey, account: Account, weight: number, tally: Tally, random: Random): void {
  const laid = [...account.berths];
  let layouts = weight;
  let free: readonly Berth[] = [];
  for (const berths of choicesOf(account, survey)) {
    // Ships of one length come together, and each can start from what the one before had.
    const sameLength = free[0]?.length === at(berths, 0).length;
    const obstacles = sameLength ? laid.slice(-1) : laid;
    free = (sameLength ? free : berths).filter((berth) => !overlapsAny(berth, obstacles));
    if (free.length === 0) return;
    layouts *= free.length;
    laid.push(random.pick(free));
  }
  tally.add(laid, layouts);
}

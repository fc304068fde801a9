/** Counts layouts exactly, by trying them all. */
import { sum } from '../../../core/list.ts';
import { type Account, choicesOf, looseLayouts } from './accounts.ts';
import { type Berth, clearOf, spread } from './berth.ts';
import type { Survey } from './survey.ts';
import { Tally } from './tally.ts';

/** What an exact count would cost, at most. */
export function layoutsToTry(survey: Survey, accounts: readonly Account[]): number {
  return sum(accounts.map((account) => looseLayouts(account, survey) / account.ways));
}

export function countExactly(survey: Survey, accounts: readonly Account[]): Tally {
  const tally = new Tally(survey.size);
  const count = ([own, ...others]: readonly (readonly Berth[])[], ways: number): number => {
    if (!own) return ways;
    let total = 0;
    for (const berth of own) {
      const layouts = others.length === 0 ? ways : count(clearOf(berth, others), ways);
      spread(tally.occupied, berth, layouts);
      total += layouts;
    }
    return total;
  };
  for (const account of accounts) {
    if (looseLayouts(account, survey) === 0) continue;
    const choices = account.berths.reduce((left, berth) => clearOf(berth, left), choicesOf(account, survey));
    tally.add(account.berths, count(choices, account.ways));
  }
  return tally;
}

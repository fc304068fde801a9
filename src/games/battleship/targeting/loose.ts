/** Counts layouts as if unharmed ships could overlap others: fast, and true enough to rank squares by. */
import { at } from '../../../core/list.ts';
import { type Account, looseLayouts } from './accounts.ts';
import { spread, zeros } from './berth.ts';
import type { Survey } from './survey.ts';
import { Tally } from './tally.ts';

export function countLoosely(survey: Survey, accounts: readonly Account[]): Tally {
  const tally = new Tally(survey.size);
  const unharmed = zeros(survey.classes.length);
  for (const account of accounts) {
    const layouts = looseLayouts(account, survey);
    tally.add(account.berths, layouts);
    for (const [kind, ships] of account.unharmed.entries())
      unharmed[kind] = at(unharmed, kind) + ships * layouts;
  }
  for (const [kind, { clear }] of survey.classes.entries()) {
    const layoutsEach = at(unharmed, kind) / clear.length;
    for (const berth of clear) spread(tally.occupied, berth, layoutsEach);
  }
  return tally;
}

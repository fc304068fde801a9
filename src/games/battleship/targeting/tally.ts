import type { Account } from './accounts.ts';
import type { Berth } from './berth.ts';
import { spread, zeros } from './berth.ts';
import type { Survey } from './survey.ts';

/** The counters differ in what they trade between truth and time. */
export type Counter = (survey: Survey, accounts: readonly Account[]) => Tally;

/** A count of the layouts that fit a chart, and of those among them that put a ship on each square. */
export class Tally {
  layouts = 0;
  /** For each square, the layouts in which it holds a ship that has been hit. */
  readonly damaged: number[];
  /** The same for a ship that has not. */
  readonly unharmed: number[];

  constructor(size: number) {
    this.damaged = zeros(size * size);
    this.unharmed = zeros(size * size);
  }

  /** Counts layouts that share these damaged ships. Their unharmed ships are counted apart. */
  add(damaged: readonly Berth[], layouts: number): void {
    this.layouts += layouts;
    for (const berth of damaged) spread(this.damaged, berth, layouts);
  }
}

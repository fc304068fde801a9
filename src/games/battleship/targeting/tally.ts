import type { Account } from './accounts.ts';
import { type Berth, spread, zeros } from './berth.ts';
import type { Survey } from './survey.ts';

/** The counters differ in what they trade between truth and time. */
export type Counter = (survey: Survey, accounts: readonly Account[]) => Tally;

/** A count of the layouts that fit a chart. */
export class Tally {
  layouts = 0;
  /** For each square, how many of them put a ship there. */
  readonly occupied: number[];

  constructor(size: number) {
    this.occupied = zeros(size * size);
  }

  /** Counts layouts that all have these ships. The ships in which they differ are added to `occupied` apart. */
  add(shared: readonly Berth[], layouts: number): void {
    this.layouts += layouts;
    for (const berth of shared) spread(this.occupied, berth, layouts);
  }

  chances(): number[] {
    return this.occupied.map((layouts) => Math.min(1, layouts / (this.layouts || 1)));
  }
}

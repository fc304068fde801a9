/** The ways to account for the hits: which ships took them, lying where. */
import type { Square } from '../../../core/grid.ts';
import { at, sum } from '../../../core/list.ts';
import { type Berth, overlapsAny } from './berth.ts';
import type { Survey } from './survey.ts';

export interface Account {
  /** The damaged ships. Together they cover every hit. */
  readonly berths: readonly Berth[];
  /** How many ships of each class are left, undamaged. */
  readonly unharmed: readonly number[];
  /** How many it stands for: ships of one length can swap places, and a sample speaks for those left out. */
  readonly ways: number;
}

/** About how much likelier an account becomes for each hit that it explains with the ships it has used. */
const WORTH_OF_A_HIT = 8;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Every account, or a weighted sample when one hit would give more than `limit` to look at. */
export function accountsOf(survey: Survey, limit: number): { accounts: Account[]; complete: boolean } {
  let complete = true;
  let accounts: Account[] = [{ berths: [], unharmed: survey.classes.map(({ ships }) => ships), ways: 1 }];
  for (const hit of survey.hits) {
    const through = survey.classes.map(({ damaged }) => damaged.filter((berth) => covers(berth, hit)));
    const branches = sum(through.map((berths) => berths.length));
    const settled: Account[] = [];
    const open: Account[] = [];
    for (const account of accounts) {
      (account.berths.some((berth) => covers(berth, hit)) ? settled : open).push(account);
    }
    complete &&= settled.length <= limit && open.length <= limit / branches;
    accounts = thinned(settled, limit, survey);
    for (const account of thinned(open, limit / branches, survey)) extend(account, through, accounts);
  }
  return { accounts, complete };
}

/** An account's layouts if its unharmed ships were free to overlap the others: never too few. */
export function looseLayouts({ unharmed, ways }: Account, { classes }: Survey): number {
  return classes.reduce((all, { clear }, kind) => all * clear.length ** at(unharmed, kind), ways);
}

/** For each unharmed ship, longest first, the berths where no shot has fallen. */
export function choicesOf({ unharmed }: Account, { classes }: Survey): (readonly Berth[])[] {
  return classes.flatMap(({ clear }, kind) => new Array<readonly Berth[]>(at(unharmed, kind)).fill(clear));
}

function covers(berth: Berth, square: Square): boolean {
  return berth.squares.includes(square);
}

function extend(account: Account, through: readonly (readonly Berth[])[], into: Account[]): void {
  for (const [index, ships] of account.unharmed.entries()) {
    if (ships === 0) continue;
    const unharmed = account.unharmed.with(index, ships - 1);
    for (const berth of at(through, index)) {
      if (overlapsAny(berth, account.berths)) continue;
      into.push({ berths: [...account.berths, berth], unharmed, ways: account.ways * ships });
    }
  }
}

/** Keeps about `limit`: all the likely accounts, and an even scatter of the rest, weighted up to match. */
function thinned(accounts: Account[], limit: number, survey: Survey): Account[] {
  if (accounts.length <= limit) return accounts;
  const isHit = new Set(survey.hits);
  const promises = accounts.map(({ berths, unharmed, ways }) => {
    let promise = ways;
    for (const { squares } of berths)
      for (const square of squares) if (isHit.has(square)) promise *= WORTH_OF_A_HIT;
    return survey.classes.reduce(
      (all, { clear }, index) => all * (clear.length + 0.1) ** at(unharmed, index),
      promise,
    );
  });
  const bar = sum(promises) / limit;
  return accounts.flatMap((account, index) => {
    const chance = Math.min(1, at(promises, index) / bar);
    return (index * GOLDEN_RATIO) % 1 < chance ? { ...account, ways: account.ways / chance } : [];
  });
}

/** Counts layouts exactly, by trying them all. */
import { at, sum } from '../../../core/list.ts';
import type { Account } from './accounts.ts';
import { type Berth, overlap, spread } from './berth.ts';
import type { Survey } from './survey.ts';
import { Tally } from './tally.ts';

/** For each ship that is still to be laid, the berths that it could take. */
type Choices = readonly (readonly Berth[])[];

function choicesOf({ classes }: Survey, { unharmed }: Account): Choices {
  return classes.flatMap(({ clear }, kind) => new Array<readonly Berth[]>(at(unharmed, kind)).fill(clear));
}

/** At most this many layouts have to be tried to count them all. */
export function layoutsToTry({ classes }: Survey, accounts: readonly Account[]): number {
  return sum(
    accounts.map(({ unharmed }) =>
      classes.reduce((all, { clear }, kind) => all * clear.length ** at(unharmed, kind), 1),
    ),
  );
}

export function countExactly(survey: Survey, accounts: readonly Account[]): Tally {
  const tally = new Tally(survey.size);
  const count = (choices: Choices, ways: number): number => {
    const [own, ...others] = choices;
    if (!own) return ways;
    let total = 0;
    for (const berth of own) {
      const layouts = others.length === 0 ? ways : count(clearOf(berth, others), ways);
      spread(tally.unharmed, berth, layouts);
      total += layouts;
    }
    return total;
  };
  for (const account of accounts) {
    const choices = account.berths.reduce((left, berth) => clearOf(berth, left), choicesOf(survey, account));
    if (choices.every(({ length }) => length > 0)) tally.add(account.berths, count(choices, account.ways));
  }
  return tally;
}

function clearOf(taken: Berth, choices: Choices): Choices {
  return choices.map((berths) => berths.filter((berth) => !overlap(berth, taken)));
}

/** Counts layouts quickly, by letting each ship allow for the others one pair at a time. */
import { at, sum } from '../../../core/list.ts';
import type { Account } from './accounts.ts';
import { type Berth, spread, zeros } from './berth.ts';
import { Shadow } from './shadow.ts';
import type { Survey } from './survey.ts';

export interface Tally {
  /** How many layouts fit the survey. */
  readonly layouts: number;
  /** For each class, the chance that each square holds one of its ships. */
  readonly chances: readonly (readonly number[])[];
}

export function estimate(survey: Survey, accounts: readonly Account[]): Tally {
  const { size, classes } = survey;
  const shadows = classes.map(({ clear }) => {
    const shadow = new Shadow(size);
    for (const berth of clear) shadow.add(berth, 1 / clear.length);
    return shadow;
  });
  const weights = accounts.map(({ berths, unharmed, ways }) => {
    let weight = ways;
    for (const [index, { clear }] of classes.entries()) weight *= clear.length ** at(unharmed, index);
    for (const berth of berths) weight *= roomFor(berth, shadows, unharmed);
    return weight;
  });
  const layouts = sum(weights);
  const chances = classes.map(() => zeros(size * size));
  if (layouts === 0) return { layouts, chances };

  const damaged = new Shadow(size);
  const unharmed = zeros(classes.length);
  for (const [index, account] of accounts.entries()) {
    const chance = at(weights, index) / layouts;
    for (const berth of account.berths) {
      damaged.add(berth, chance);
      spread(
        at(
          chances,
          classes.findIndex(({ length }) => length === berth.length),
        ),
        berth,
        chance,
      );
    }
    for (const [kind, ships] of account.unharmed.entries())
      unharmed[kind] = at(unharmed, kind) + ships * chance;
  }

  for (const [kind, { clear }] of classes.entries()) {
    const ships = at(unharmed, kind);
    const others = unharmed.map((count, other) => Math.round(other === kind ? count - 1 : count));
    const room = clear.map((berth) => damaged.spares(berth) * roomFor(berth, shadows, others));
    const scale = ships / (sum(room) || 1);
    const own = at(chances, kind);
    clear.forEach((berth, index) => {
      spread(own, berth, (room[index] ?? 0) * scale);
    });
  }
  return { layouts, chances };
}

/** The chance that so many unharmed ships of each class all leave a berth free. */
function roomFor(berth: Berth, shadows: readonly Shadow[], ships: readonly number[]): number {
  let room = 1;
  for (let kind = 0; kind < shadows.length; kind++) {
    for (let left = ships[kind] ?? 0; left > 0; left--) room *= shadows[kind]?.spares(berth) ?? 1;
  }
  return room;
}

/** Counts layouts quickly but not exactly, by letting the ships allow for each other one pair at a time. */
import { at, sum } from '../../../core/list.ts';
import { type Account, looseLayouts } from './accounts.ts';
import { type Berth, spread, zeros } from './berth.ts';
import { Shadow } from './shadow.ts';
import type { Survey } from './survey.ts';
import { Tally } from './tally.ts';

export function countByPairs(survey: Survey, accounts: readonly Account[]): Tally {
  const { size, classes } = survey;
  const shadows = classes.map(({ clear }) => {
    const shadow = new Shadow(size);
    for (const berth of clear) shadow.add(berth, 1 / clear.length);
    return shadow;
  });
  const counts = accounts.map((account) =>
    account.berths.reduce(
      (all, berth) => all * roomFor(berth, shadows, account.unharmed),
      looseLayouts(account, survey),
    ),
  );
  const total = sum(counts);
  const tally = new Tally(size);
  if (total === 0) return tally;

  const damagedShadow = new Shadow(size);
  const expected = zeros(classes.length);
  for (const [index, { berths, unharmed }] of accounts.entries()) {
    const layouts = at(counts, index);
    tally.add(berths, layouts);
    for (const berth of berths) damagedShadow.add(berth, layouts / total);
    for (const [kind, ships] of unharmed.entries())
      expected[kind] = at(expected, kind) + (ships * layouts) / total;
  }

  for (const [kind, { clear }] of classes.entries()) {
    const others = expected.map((ships, other) => Math.round(other === kind ? ships - 1 : ships));
    const room = clear.map((berth) => damagedShadow.spares(berth) * roomFor(berth, shadows, others));
    const scale = (total * at(expected, kind)) / (sum(room) || 1);
    for (const [index, berth] of clear.entries()) spread(tally.occupied, berth, (room[index] ?? 0) * scale);
  }
  return tally;
}

/** The chance that so many unharmed ships of each class all leave a berth free. */
function roomFor(berth: Berth, shadows: readonly Shadow[], ships: readonly number[]): number {
  let room = 1;
  for (let kind = 0; kind < shadows.length; kind++) {
    for (let left = ships[kind] ?? 0; left > 0; left--) room *= shadows[kind]?.spares(berth) ?? 1;
  }
  return room;
}

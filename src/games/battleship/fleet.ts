/** Hiding a fleet at random, and telling whether one can be hidden at all. */
import { columnOf, rowOf } from '../../core/grid.ts';
import { at } from '../../core/list.ts';
import type { Random } from '../../core/random.ts';
import type { Ship } from './ship.ts';
import { type Berth, berthOf, berthsOf, overlapsAny } from './targeting/berth.ts';
import { pack } from './targeting/packing.ts';

/** The classic fleet takes three draws on average. Only a sea packed with long ships uses these up. */
const DRAWS = 20_000;
const STIRS = 30;

/** Whether ships of these lengths can all be added to a sea that holds `placed`. */
export function fleetFits(size: number, lengths: readonly number[], placed: readonly Ship[] = []): boolean {
  return pack(size, lengths, avoiding(placed, size)) !== undefined;
}

/** Ships for `lengths`, in that order and clear of `placed`. They must fit: see `fleetFits`. */
export function randomFleet(
  size: number,
  lengths: readonly number[],
  random: Random,
  placed: readonly Ship[] = [],
): Ship[] {
  const isOpen = avoiding(placed, size);
  const choices = lengths.map((length) => berthsOf(size, length).filter(isOpen));
  const fleet = drawn(choices, random) ?? stirred(packed(size, lengths, placed, random), choices, random);
  return fleet.map(({ bow, length, vertical }) => ({ bow, length, vertical }));
}

function avoiding(placed: readonly Ship[], size: number): (berth: Berth) => boolean {
  const taken = placed.map((ship) => berthOf(ship, size));
  return (berth) => !overlapsAny(berth, taken);
}

/** Starts afresh on an overlap: drawing only the last ship again would favour some layouts. */
function drawn(choices: readonly (readonly Berth[])[], random: Random): Berth[] | undefined {
  if (choices.some((berths) => berths.length === 0)) return undefined;
  for (let draw = 0; draw < DRAWS; draw++) {
    const fleet: Berth[] = [];
    for (const berths of choices) {
      const berth = random.pick(berths);
      if (overlapsAny(berth, fleet)) break;
      fleet.push(berth);
    }
    if (fleet.length === choices.length) return fleet;
  }
  return undefined;
}

/** The packer lays ships along the rows where it can, so half the time it is shown the sea on its side. */
function packed(size: number, lengths: readonly number[], placed: readonly Ship[], random: Random): Berth[] {
  const onItsSide = random.below(2) === 0;
  const turn = (ship: Ship): Ship => (onItsSide ? transposed(ship, size) : ship);
  const berths = pack(size, lengths, avoiding(placed.map(turn), size));
  if (!berths) throw new RangeError(`No room for ships of ${lengths.join(', ')} on a sea of ${size}`);
  return lengths.map((length) => {
    const index = berths.findIndex((berth) => berth.length === length);
    return berthOf(turn(at(berths.splice(index, 1), 0)), size);
  });
}

function transposed({ bow, length, vertical }: Ship, size: number): Ship {
  return { bow: columnOf(bow, size) * size + rowOf(bow, size), length, vertical: !vertical };
}

/** Moves each ship in turn to any free berth, which tends to an even choice among the layouts in reach. */
function stirred(start: readonly Berth[], choices: readonly (readonly Berth[])[], random: Random): Berth[] {
  const fleet = [...start];
  for (let stir = 0; stir < STIRS; stir++) {
    for (const [index, berths] of choices.entries()) {
      const others = fleet.toSpliced(index, 1);
      fleet[index] = random.pick(berths.filter((berth) => !overlapsAny(berth, others)));
    }
  }
  return fleet;
}

/** The ways of hiding the classic fleet that the shooters are measured against. */
import type { Random } from '../../src/core/random.ts';
import { randomFleet } from '../../src/games/battleship/fleet.ts';
import type { Ship } from '../../src/games/battleship/ship.ts';
import { type Berth, berthsOf, overlapsAny } from '../../src/games/battleship/targeting/berth.ts';

export const SIZE = 10;
export const CLASSIC = [5, 4, 3, 3, 2];

export type Hider = (random: Random) => readonly Ship[];

export const uniform: Hider = (random) => randomFleet(SIZE, CLASSIC, random);
export const touchingRim = evenlyAmong(({ onRim }) => onRim > 0);
export const alongRim = evenlyAmong(({ onRim, length }) => onRim === length);
export const offRim = evenlyAmong(({ onRim }) => onRim === 0);
export const apart = evenlyAmong(
  () => true,
  (berth) => ({
    ...berth,
    top: berth.top - 1,
    left: berth.left - 1,
    bottom: berth.bottom + 1,
    right: berth.right + 1,
  }),
);

/** Uniform over the layouts in which every ship has an allowed berth, and no other ship in its `waters`. */
function evenlyAmong(allows: (berth: Berth) => boolean, waters = (berth: Berth): Berth => berth): Hider {
  const choices = CLASSIC.map((length) => berthsOf(SIZE, length).filter(allows));
  return (random) => {
    for (;;) {
      const fleet = choices.map((berths) => random.pick(berths));
      if (!fleet.some((berth, index) => overlapsAny(waters(berth), fleet.slice(0, index)))) return fleet;
    }
  };
}

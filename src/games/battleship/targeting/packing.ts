/** Whether ships can be fitted into what is left of a sea, and where. */
import { at } from '../../../core/list.ts';
import { type Berth, berthsOf, overlap, overlapsAny } from './berth.ts';

/** The work that a search may still do, in berths looked at. It gives up once this is spent. */
export interface Budget {
  left: number;
}

/**
 * A berth for each ship, longest ship first, among those that `isOpen` allows.
 * Undefined when there is no such packing, or when the budget ran out.
 */
export function pack(
  size: number,
  lengths: readonly number[],
  isOpen: (berth: Berth) => boolean,
  budget: Budget = { left: Number.POSITIVE_INFINITY },
): Berth[] | undefined {
  const longestFirst = lengths.toSorted((a, b) => b - a);
  const choicesFor = (length: number): Berth[] => berthsOf(size, length).filter(isOpen);
  return firstFit(size, longestFirst, isOpen) ?? search(longestFirst.map(choicesFor), budget);
}

/** Settles nearly every real case, in microseconds. */
function firstFit(
  size: number,
  lengths: readonly number[],
  isOpen: (berth: Berth) => boolean,
): Berth[] | undefined {
  const packed: Berth[] = [];
  for (const length of lengths) {
    const berth = berthsOf(size, length).find((next) => !overlapsAny(next, packed) && isOpen(next));
    if (!berth) return undefined;
    packed.push(berth);
  }
  return packed;
}

/** `choices` holds the berths that are still open to each ship. */
function search(choices: readonly (readonly Berth[])[], budget: Budget): Berth[] | undefined {
  const [own, ...others] = choices;
  if (!own) return [];
  if (choices.some((berths, longer) => capacity(berths) <= longer)) return undefined;
  for (const [index, berth] of own.entries()) {
    if (budget.left < 0) return undefined;
    const remaining = others.map((berths) => {
      budget.left -= berths.length;
      // Ships of one length are interchangeable, so they take their berths in order.
      const untried = at(berths, 0).length === berth.length ? own.slice(index + 1) : berths;
      return untried.filter((other) => !overlap(berth, other));
    });
    const rest = search(remaining, budget);
    if (rest) return [berth, ...rest];
  }
  return undefined;
}

/**
 * No more ships than this can share these berths: it is what the rows and the columns would hold if they
 * never crossed. A longer ship fills a berth of every shorter one, so it counts against them too.
 */
function capacity(berths: readonly Berth[]): number {
  const lastInLane: Berth[] = [];
  let ships = 0;
  for (const berth of berths) {
    const lane = berth.vertical ? 2 * berth.left + 1 : 2 * berth.top;
    const last = lastInLane[lane];
    if (last && overlap(last, berth)) continue;
    lastInLane[lane] = berth;
    ships++;
  }
  return ships;
}

/** People do not hide ships evenly. These are the habits that the expert weighs against what it has seen. */
import { columnOf, type Square } from '../../../core/grid.ts';
import type { Chart } from '../chart.ts';
import { type Berth, berthOf, berthsOf } from './berth.ts';
import { squaresWith } from './survey.ts';

export class Habit {
  private readonly berthCounts: number[][] = [];

  constructor(
    /** How likely the habit is before the first shot, beside hiding at random. */
    private readonly prior: number,
    readonly allows: (berth: Berth) => boolean,
  ) {}

  /** The belief that each layout it allows deserves: the fewer it allows, the likelier each one. */
  beliefInLayout({ size, afloat }: Chart, wrecks: readonly Berth[]): number {
    if (!wrecks.every(this.allows)) return 0;
    const lengths = [...wrecks.map(({ length }) => length), ...afloat];
    return lengths.reduce((belief, length) => belief / (this.berthCount(size, length) || 1), this.prior);
  }

  private berthCount(size: number, length: number): number {
    this.berthCounts[size] ??= [];
    const byLength = this.berthCounts[size];
    byLength[length] ??= berthsOf(size, length).filter(this.allows).length;
    return byLength[length];
  }
}

/** Each prior is a trade: a larger one finds that habit sooner, and costs a little against random fleets. */
export const HABITS: readonly Habit[] = [
  new Habit(1, () => true),
  new Habit(0.05, ({ onRim }) => onRim > 0),
  new Habit(0.012, ({ onRim, length }) => onRim === length),
  new Habit(0.04, ({ onRim }) => onRim === 0),
];

/**
 * The sunk squares, read as straight ships. Two that touch may be misread, which costs next to nothing,
 * and in return a chart typed for `solve` gets the very same shot as one from a game.
 */
export function wrecksOf(chart: Chart): Berth[] {
  const { size } = chart;
  const unclaimed = new Set(squaresWith(chart, 'sunk'));
  const runFrom = (bow: Square, step: number, room: number): number => {
    let length = 0;
    while (length < room && unclaimed.has(bow + length * step)) length++;
    return length;
  };
  const wrecks: Berth[] = [];
  for (const bow of unclaimed) {
    const across = runFrom(bow, 1, size - columnOf(bow, size));
    const down = runFrom(bow, size, size);
    const wreck = berthOf({ bow, length: Math.max(across, down), vertical: down > across }, size);
    for (const square of wreck.squares) unclaimed.delete(square);
    wrecks.push(wreck);
  }
  return wrecks;
}

/** People do not hide ships evenly. This weighs a few habits against what the shots have shown so far. */
import type { Square } from '../../../core/grid.ts';
import type { Chart } from '../chart.ts';
import { type Berth, berthOf, berthsOf } from './berth.ts';
import { squaresWith } from './survey.ts';

export interface Habit {
  /** How much it is believed before the first shot. */
  readonly prior: number;
  readonly allows: (berth: Berth) => boolean;
}

export const T = (globalThis as unknown as { T: Record<string, number> }).T ?? {};
export const HABITS: readonly Habit[] = [
  { prior: 1, allows: () => true },
  { prior: T.touch ?? 0.05, allows: ({ onRim }) => onRim > 0 },
  { prior: T.along ?? 0.03, allows: ({ onRim, length }) => onRim === length },
];

/** The chance that someone with this habit would lay the wrecks where they are, and each ship afloat in one given berth. */
export function chanceOfLayout({ allows }: Habit, chart: Chart, wrecks: readonly Berth[]): number {
  if (!wrecks.every(allows)) return 0;
  let chance = 1;
  for (const length of [...wrecks.map((wreck) => wreck.length), ...chart.afloat]) {
    chance /= berthsOf(chart.size, length).filter(allows).length || 1;
  }
  return chance;
}

/** The sunk squares, read as straight ships. */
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
    const across = runFrom(bow, 1, size - (bow % size));
    const down = runFrom(bow, size, size);
    const wreck = berthOf({ bow, length: Math.max(across, down), vertical: down > across }, size);
    for (const square of wreck.squares) unclaimed.delete(square);
    wrecks.push(wreck);
  }
  return wrecks;
}

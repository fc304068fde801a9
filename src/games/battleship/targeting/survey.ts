import type { Square } from '../../../core/grid.ts';
import type { Chart, Sounding } from '../chart.ts';
import { type Berth, berthsOf } from './berth.ts';

/** The ships afloat of one length, and where each could lie if it were alone at sea. */
export interface ShipClass {
  readonly length: number;
  readonly ships: number;
  /** Berths where no shot has fallen. */
  readonly clear: readonly Berth[];
  /** Berths with some hits, but not all hits: that ship would have sunk. */
  readonly damaged: readonly Berth[];
}

/** A chart, reduced to the berths that it leaves possible. */
export interface Survey {
  readonly size: number;
  readonly hits: readonly Square[];
  /** Longest first. */
  readonly classes: readonly ShipClass[];
}

export function squaresWith(chart: Chart, sounding: Sounding): Square[] {
  const found: Square[] = [];
  for (let square = 0; square < chart.squares.length; square++) {
    if (chart.squares[square] === sounding) found.push(square);
  }
  return found;
}

export function surveyOf(chart: Chart): Survey {
  const lengths = [...new Set(chart.afloat)].sort((a, b) => b - a);
  const classes = lengths.map((length) => {
    const clear: Berth[] = [];
    const damaged: Berth[] = [];
    for (const berth of berthsOf(chart.size, length)) {
      const hits = hitsOn(berth, chart);
      if (hits === 0) clear.push(berth);
      else if (hits < length) damaged.push(berth);
    }
    return { length, ships: chart.afloat.filter((other) => other === length).length, clear, damaged };
  });
  return { size: chart.size, hits: squaresWith(chart, 'hit'), classes };
}

/** Infinite for a berth that crosses a miss or a wreck. */
export function hitsOn(berth: Berth, { squares }: Chart): number {
  let hits = 0;
  for (const square of berth.squares) {
    const sounding = squares[square];
    if (sounding === 'hit') hits++;
    else if (sounding !== 'unknown') return Number.POSITIVE_INFINITY;
  }
  return hits;
}

/** The survey of a sea whose owner uses only some berths. */
export function narrowed(survey: Survey, allows: (berth: Berth) => boolean): Survey {
  const classes = survey.classes.map(({ length, ships, clear, damaged }) => ({
    length,
    ships,
    clear: clear.filter(allows),
    damaged: damaged.filter(allows),
  }));
  return { size: survey.size, hits: survey.hits, classes };
}

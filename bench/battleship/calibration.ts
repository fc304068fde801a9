/** Whether squares that are given 30% are hit 30% of the time, and so on for every tenth. */
import { at, range } from '../../src/core/list.ts';

interface Band {
  squares: number;
  promised: number;
  hits: number;
}

/** In a band with fewer squares, luck alone could open a gap of several points. */
const ENOUGH = 2000;

export class Calibration {
  private readonly bands: Band[] = range(10).map(() => ({ squares: 0, promised: 0, hits: 0 }));

  record(chance: number, hit: boolean): void {
    const band = at(this.bands, Math.min(9, Math.floor(chance * 10)));
    band.squares++;
    band.promised += chance;
    band.hits += Number(hit);
  }

  /** The chance given and the share hit, in percent, for each band that has enough squares. */
  pairs(): [given: number, hit: number][] {
    return this.bands
      .filter(({ squares }) => squares >= ENOUGH)
      .map(({ squares, promised, hits }) => [(100 * promised) / squares, (100 * hits) / squares]);
  }
}

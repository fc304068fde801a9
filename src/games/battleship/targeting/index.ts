/** The computer's shots, and the odds and reasons behind a hint. All of it works from a chart alone. */
import type { Square } from '../../../core/grid.ts';
import type { Level } from '../../../core/level.ts';
import type { Random } from '../../../core/random.ts';
import type { Chart } from '../chart.ts';
import { easyShot, mediumShot } from './casual.ts';
import { expertShot } from './expert.ts';
import { hardShot } from './hard.ts';

export { explainShot } from './explain.ts';
export { hitOdds } from './odds.ts';

const SHOOTERS: Readonly<Record<Level, (chart: Chart, random: Random) => Square>> = {
  easy: easyShot,
  medium: mediumShot,
  hard: hardShot,
  expert: expertShot,
};

/** A square that has not been shot at. The chart must have one. */
export function chooseShot(chart: Chart, level: Level, random: Random): Square {
  return SHOOTERS[level](chart, random);
}

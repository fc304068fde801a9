import { type Square, squareName } from '../../../core/grid.ts';
import { at } from '../../../core/list.ts';
import { percent } from '../../../core/wording.ts';
import type { Chart } from '../chart.ts';

export function explainShot(chart: Chart, square: Square, odds: readonly number[]): string {
  return `${squareName(square, chart.size)} has a ${percent(at(odds, square))} chance of a hit.`;
}

/** Drawings as lines for a stream. */
import { range } from '../../core/list.ts';
import { drawnBanner } from './banner.ts';
import type { Block } from './block.ts';
import { Canvas } from './canvas.ts';
import type { Run } from './runs.ts';
import type { Look } from './style.ts';

export function blockLines(block: Block, look: Look): Run[][] {
  const canvas = new Canvas(block.width, block.height, look);
  block.draw(canvas, 0, 0);
  return range(block.height).map((row) => canvas.row(row));
}

/** Small, because a screen reader has to get past it; nothing where even that does not fit. */
export function bannerLines(title: string, width: number, look: Look): Run[][] {
  const small = drawnBanner(title, 1, look);
  return small && small.width <= width ? blockLines(small, look) : [];
}

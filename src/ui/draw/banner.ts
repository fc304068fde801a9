import { at } from '../../core/list.ts';
import { strong, type Tone, toned } from '../../scene/text.ts';
import { type Block, beside, line, lines } from './block.ts';
import { inFullBlocks, inHalfBlocks, letterBitmap } from './pixels.ts';
import type { Look } from './style.ts';

const SWEEP: readonly Tone[] = ['first', 'accent', 'bad', 'second'];

/** The title at each size, largest first. The last is plain text. */
export function* banners(title: string, { ascii }: Look): Generator<Block> {
  const letters = [...title.toUpperCase()].map(letterBitmap);
  if (letters.every((letter) => letter !== undefined))
    for (const scale of [2, 1])
      yield beside(
        letters.map((letter, index) => {
          const tone = at(SWEEP, Math.floor((index * SWEEP.length) / letters.length));
          const rows = scale === 1 && !ascii ? inHalfBlocks(letter) : inFullBlocks(letter, scale);
          return lines(rows.map((row) => toned(tone, row)));
        }),
        scale,
      );
  yield line(strong(title.toUpperCase(), 'accent'));
}

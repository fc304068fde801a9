/** A word in blanks, its notes, the ranked letters and the alphabet. */
import { chunks } from '../../core/list.ts';
import { percent } from '../../core/wording.ts';
import type { Key, Word } from '../../scene/scene.ts';
import { faint, joined, type Span, strong, type Text, toned } from '../../scene/text.ts';
import { type Block, beside, clickable, line, lines, type Size, stack, within } from './block.ts';
import { flow, textWidth } from './fit.ts';
import { INVERSE } from './style.ts';

const BAR_WIDTH = 16;

/** One space between letters and three between words, with lines broken between words where possible. */
export function tileRows(tiles: readonly Span[], width: number): Text[] {
  const words: Span[][] = [[]];
  for (const tile of tiles) {
    if (tile.text === ' ') words.push([]);
    else words.at(-1)?.push(tile);
  }
  const spelled = words.flatMap((word) => flow(word, textWidth, width, 1).map((part) => joined(part, ' ')));
  return flow(spelled, textWidth, width, 3).map((row) => joined(row, '   '));
}

export function rankingBlock(ranking: NonNullable<Word['ranking']>): Block {
  return lines(
    ranking.map(({ letter, share }) => {
      const filled = Math.round(share * BAR_WIDTH);
      return [
        strong(`${letter} `),
        toned('accent', '█'.repeat(filled)),
        faint('·'.repeat(BAR_WIDTH - filled)),
        percent(share).padStart(5),
      ];
    }),
    'start',
  );
}

const KEY_FACES: Readonly<Record<Key['state'], (label: string) => Span>> = {
  unused: (label) => strong(` ${label} `),
  right: (label) => toned('good', `(${label})`),
  wrong: (label) => faint(`-${label}-`),
};

export interface Keyboard {
  /** The room for each key. */
  readonly pitch: Size;
  readonly columns: number;
  readonly cursor: number | undefined;
  readonly clickable: boolean;
}

export function keyboardBlock(keys: readonly Key[], keyboard: Keyboard): Block {
  const blocks = keys.map(({ label, state }, spot) => {
    const face =
      spot === keyboard.cursor
        ? line(strong(`[${label}]`, 'accent'), (style) => style | INVERSE)
        : line(KEY_FACES[state](label));
    const key = within(face, keyboard.pitch);
    return keyboard.clickable ? clickable(key, { spot }) : key;
  });
  return stack(
    chunks(blocks, keyboard.columns).map((row) => beside(row)),
    'start',
  );
}

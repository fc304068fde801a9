/** What a game can show. Both interfaces draw these, each in its own way. */
import type { Span, Text } from './text.ts';

export interface Cell extends Span {
  /** `mark` is a player's symbol, drawn large where there is room. `solid` fills its square, as a ship does. */
  readonly shape?: 'mark' | 'solid';
  /** `last` is the very last move; `recent` is the other side's, the one before. */
  readonly emphasis?: 'last' | 'recent' | 'win' | 'hint';
  /** From 0 to 1: how promising the square is. The text must say so too. */
  readonly heat?: number;
}

export interface Board {
  readonly kind: 'board';
  readonly title?: Text;
  readonly rowLabels: readonly string[];
  readonly columnLabels: readonly string[];
  /** In reading order. */
  readonly cells: readonly Cell[];
  /** Lines between the squares, where there is room. */
  readonly ruled?: boolean;
  /** A short strip along the lower edge, such as a fleet's state. */
  readonly footer?: Text;
  readonly notes?: readonly Text[];
}

export interface Picture {
  readonly kind: 'picture';
  /** The same picture in rows of text, largest first. */
  readonly sizes: readonly (readonly Text[])[];
}

export interface Key {
  /** The guess that it stands for. */
  readonly letter: string;
  readonly label: string;
  readonly state: 'unused' | 'right' | 'wrong';
}

/** A word in blanks, with the alphabet to guess from. */
export interface Word {
  readonly kind: 'word';
  readonly caption?: string;
  readonly tiles: readonly Span[];
  readonly notes: readonly Text[];
  readonly keys: readonly Key[];
  /** Letters with their chances, best first. */
  readonly ranking?: readonly { readonly letter: string; readonly share: number }[];
}

export type Panel = Board | Picture | Word;

export interface Scene {
  readonly panels: readonly Panel[];
  /** The panel that matters most now: the one to show where only one fits. */
  readonly focus: number;
  /** Short entries: what each symbol means, and facts such as the round. */
  readonly legend: readonly Text[];
}

/** Squares to draw over a board, with their own legend: a hint's picture. */
export interface Overlay {
  readonly panel: number;
  readonly legend: readonly Text[];
  repaint(cell: Cell, square: number): Cell;
}

export function withOverlay(scene: Scene, { panel, legend, repaint }: Overlay): Scene {
  const panels = scene.panels.map((shown, index) =>
    index === panel && shown.kind === 'board' ? { ...shown, cells: shown.cells.map(repaint) } : shown,
  );
  return { panels, focus: panel, legend };
}

/** Decides from the first rows which cells hold the words, the clues and the categories. */
import { at } from '../../../../core/list.ts';
import { ok, type Result, refuse } from '../../../../core/result.ts';
import { count, withCommas } from '../../../../core/wording.ts';
import { isNumbering, readsLikeClue } from './cell.ts';
import { columnsFor } from './column-names.ts';
import { cellAt, filledCells, type Row } from './rows.ts';
import type { Separator } from './separator.ts';

export type ColumnChoice = number | 'all';

/** Columns count from 0. */
export type Layout =
  | { readonly kind: 'lines' }
  | { readonly kind: 'cells' }
  | {
      readonly kind: 'table';
      readonly word: number;
      readonly clue?: number;
      readonly category?: number;
      /** A row with more cells than this has a separator where it should not. */
      readonly width: number;
    };

const CHOOSE = 'Use --column N to pick one column, or --column all if every cell is a word';

/** The columns with something in them, less a first one that only numbers the rows. */
function usedColumns(rows: readonly Row[]): number[] {
  const used = new Set<number>();
  for (const row of rows) {
    for (const column of row.cells.keys()) if (cellAt(row, column) !== '') used.add(column);
  }
  const [first, ...others] = [...used].sort((a, b) => a - b);
  if (first === undefined) return [];
  const numbers = others.length > 0 && rows.every((row) => isNumbering(cellAt(row, first)));
  return numbers ? others : [first, ...others];
}

function headedLayout(header: Row, body: readonly Row[], chosen: number | undefined): Result<Layout> {
  const [clue] = columnsFor('clue', header.cells).filter((column) => column !== chosen);
  const [category] = columnsFor('category', header.cells).filter((column) => column !== chosen);
  const named = columnsFor('word', header.cells);
  const others = usedColumns(body).filter(
    (column) => column !== clue && column !== category && column < header.cells.length,
  );
  const [word, rival] = chosen !== undefined ? [chosen] : named.length > 0 ? named : others;
  if (word === undefined || rival !== undefined) {
    const fault = named.length > 1 ? 'has more than one column of words' : 'has no column named "word"';
    return refuse(`The header on line ${header.line} ${fault}, so the list is ambiguous. ${CHOOSE}.`);
  }
  // Where most rows are wider than the header, the last columns simply have no names.
  const widths = body.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const unnamed = clue === header.cells.length - 1 ? 0 : (widths[Math.floor((widths.length - 1) / 2)] ?? 0);
  return ok({ kind: 'table', word, clue, category, width: Math.max(header.cells.length, unnamed, word + 1) });
}

function isOneLineList(body: readonly Row[], { mark }: Separator): boolean {
  if (body.length > 1 || typeof mark !== 'string') return false;
  const cells = filledCells(at(body, 0));
  if (isNumbering(at(cells, 0))) cells.shift();
  const wordAndClue = cells.length === 2 && readsLikeClue(at(cells, 1));
  return cells.length > 1 && !wordAndClue;
}

function bareLayout(body: readonly Row[], separator: Separator | undefined): Result<Layout> {
  if (!separator) return ok({ kind: 'lines' });
  if (isOneLineList(body, separator)) return ok({ kind: 'cells' });
  const columns = usedColumns(body);
  const wideRows = body.filter((row) => filledCells(row).length > 1).length;
  const onlyPunctuation = separator.spaced && wideRows * 2 < body.length;
  const onlyIndented = wideRows === 0 && columns.length > 1;
  if (onlyPunctuation || onlyIndented) return ok({ kind: 'lines' });
  const [word = 0, clue = word + 1, third] = columns;
  if (third === undefined) return ok({ kind: 'table', word, clue, width: Math.max(word, clue) + 1 });
  const line = body.find((row) => cellAt(row, third) !== '')?.line;
  return refuse(
    `The list is ambiguous: it has ${withCommas(columns.length)} columns (see line ${line}) and no header. ` +
      `${CHOOSE}, or add a header such as "word", "clue", "category". A clue with ${separator.name} in it needs double quotes.`,
  );
}

export function layoutOf(
  header: Row | undefined,
  body: readonly Row[],
  separator: Separator | undefined,
  choice: ColumnChoice | undefined,
): Result<Layout> {
  if (choice === 'all') return ok({ kind: 'cells' });
  if (choice === undefined) {
    if (!header) return bareLayout(body, separator);
    return header.cells.length > 1 ? headedLayout(header, body, undefined) : ok({ kind: 'lines' });
  }
  const width = Math.max(header?.cells.length ?? 0, ...body.map(({ cells }) => cells.length));
  if (!Number.isInteger(choice) || choice < 1 || choice > width) {
    const mend = width === 1 ? 'Leave --column out' : `Give --column a number from 1 to ${width}, or all`;
    return refuse(`There is no column ${choice}: the list has ${count(width, 'column')}. ${mend}.`);
  }
  const word = choice - 1;
  if (header) return headedLayout(header, body, word);
  const others = usedColumns(body).filter((column) => column !== word);
  const clue = others.length === 1 ? others[0] : undefined;
  return ok({ kind: 'table', word, clue, width: Number.POSITIVE_INFINITY });
}

export function describeLayout(layout: Layout, separator: Separator | undefined): string {
  if (layout.kind === 'lines' || !separator) return 'one word or phrase a line';
  if (layout.kind === 'cells') return `separated by ${separator.name}, with every cell a word`;
  const { word, clue, category } = layout;
  const columns = Object.entries({ words: word, clues: clue, categories: category }).flatMap(
    ([name, column]) => (column === undefined ? [] : `${name} in column ${column + 1}`),
  );
  return `separated by ${separator.name}, with ${columns.join(', ')}`;
}

/** Tells the title and the header at the top of a list from its first words. */
import { readsLikeClue, withoutMarker } from './cell.ts';
import { columnName, columnsFor, MOST_COLUMNS, namesColumns } from './column-names.ts';
import { filledCells, type Row } from './rows.ts';

export interface Heading {
  readonly titles: readonly Row[];
  readonly header?: Row;
}

const MOST_TITLE_ROWS = 12;
const TITLE_WORDS =
  /\b(words|list|spellings?|vocabulary|vocab|hangman|(week|unit|lesson|chapter|class|year|grade|term) \d+)\b/i;

function textOf(row: Row): string {
  return filledCells(row).join(' ');
}

function isWide(row: Row): boolean {
  return filledCells(row).length > 1;
}

function isNumbered(row: Row): boolean {
  return withoutMarker(textOf(row)) !== textOf(row);
}

/** A gap below a row, or a capital that the next row lacks, sets it apart. */
function standsApart(row: Row, next: Row): boolean {
  return next.line > row.line + 1 || (/^\p{Lu}/u.test(textOf(row)) && /^\P{L}*\p{Ll}/u.test(textOf(next)));
}

/** "Word" and "term" are words too, so one name by itself makes a header only where nothing speaks against it. */
function isHeader(row: Row, above: readonly Row[], below: readonly Row[], everyCell: boolean): boolean {
  if (row.cells.length > MOST_COLUMNS && below.length === 0) return false;
  const cells = filledCells(row);
  // A last row that is mostly other words is a one-line list.
  if (namesColumns(cells)) return below.length > 0 || namesColumns(cells, Math.floor(cells.length / 2) + 1);
  const names = cells.filter((cell) => !/^[\d(]/.test(cell)).map(columnName);
  const headsWords = names.some((name) => ['word', 'headword', 'term'].includes(name));
  const [next] = below;
  if (!next || above.some((title) => filledCells(title).length >= Math.max(2, cells.length))) return false;
  if (cells.length > 1) {
    const headsClues = names.some((name) => ['clue', 'hint', 'definition', 'meaning'].includes(name));
    if (everyCell) return names.every((name) => name === 'word');
    return (headsWords || headsClues) && !cells.some(readsLikeClue) && (!headsClues || isWide(next));
  }
  if (!headsWords || isNumbered(row) || below.filter(isWide).length * 2 > below.length) return false;
  const last = above.at(-1);
  if (!last) return true;
  const underTitle = above.every((title) => textOf(title).includes(' ')) || above.length === 1;
  const apart = last.line + 1 < row.line || TITLE_WORDS.test(textOf(last)) || standsApart(row, next);
  return names[0] !== 'term' && underTitle && apart;
}

/** With no header under it, a title shows by its wording, or by lacking what every other row has. */
function isTitle(row: Row, below: readonly Row[]): boolean {
  const [next] = below;
  if (!next || isNumbered(row)) return false;
  const [text = ''] = filledCells(row);
  const worded = TITLE_WORDS.test(text) && /^\p{Lu}|\d/u.test(text);
  if (worded && (text.includes(' ') || (!isWide(row) && standsApart(row, next)))) return true;
  if (isWide(row)) return false;
  const alike = below.every(isWide) || below.every(isNumbered);
  return alike && (standsApart(row, next) || (below.length === 1 && filledCells(next).length > 2));
}

export function headingOf(rows: readonly Row[], everyCell: boolean): Heading {
  const top = rows.slice(0, MOST_TITLE_ROWS + 1);
  const headers = top.filter((row, index) =>
    isHeader(row, rows.slice(0, index), rows.slice(index + 1), everyCell),
  );
  // A title such as "Words" can pass for a header, so one that names more columns comes first.
  const header =
    headers.find(({ cells }) => namesColumns(cells) && columnsFor('word', cells).length > 0) ?? headers[0];
  if (header) return { header, titles: rows.slice(0, rows.indexOf(header)) };
  return {
    titles: top.slice(
      0,
      top.findIndex((row, index) => !isTitle(row, rows.slice(index + 1))),
    ),
  };
}

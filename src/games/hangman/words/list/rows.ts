/** Text to rows of cells, without the blank lines and comments. */
import { namesColumns } from './column-names.ts';
import { Lines } from './lines.ts';
import { SEPARATOR_HINT, type Separator } from './separator.ts';
import { csvSplitter, typedSplitter } from './split.ts';

export interface Row {
  /** The line on which the row starts, from 1. */
  readonly line: number;
  /** Untrimmed, and without the empty ones at the end. */
  readonly cells: readonly string[];
  readonly unclosedQuote?: true;
}

// A rule drawn under a title or a header, or the fence round a list copied from Markdown.
const RULE = /^[\s|:+]*[-=_*]{3}[-=_*\s|:+]*$|^```\w*$/;

export function cellAt({ cells }: Row, column: number | undefined): string {
  return column === undefined ? '' : (cells[column]?.trim() ?? '');
}

export function filledCells({ cells }: Row): string[] {
  return cells.map((cell) => cell.trim()).filter((cell) => cell !== '');
}

function isComment(cells: readonly string[]): boolean {
  const first = cells[0]?.trim() ?? '';
  // A lone # may head a column of numbers.
  return first.startsWith('#') && !(first === '#' && namesColumns(cells, 1));
}

/** A function that gives the next row each time it is called. */
export function rowReader(text: string, separator: Separator | undefined): () => Row | undefined {
  const mark = separator?.mark ?? '\t';
  const split = typeof mark === 'string' ? csvSplitter(mark) : typedSplitter(mark);
  const lines = new Lines(text);
  return () => {
    for (let line = lines.next(); line !== undefined; line = lines.next()) {
      const { number } = lines;
      if (line === '' || RULE.test(line) || (number === 1 && SEPARATOR_HINT.test(line))) continue;
      const { cells, unclosedQuote } = split(line, lines);
      while (cells.at(-1)?.trim() === '') cells.pop();
      if (cells.length > 0 && !isComment(cells)) return { line: number, cells, unclosedQuote };
    }
    return undefined;
  };
}

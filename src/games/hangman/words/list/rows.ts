/** Text to rows of cells, without the blank lines and comments. */
import Papa from 'papaparse';
import { withoutMarker } from './cell.ts';
import { namesColumns } from './header.ts';
import { linesOf } from './lines.ts';
import { SEPARATOR_HINT, type Separator } from './separator.ts';

export interface Row {
  /** The line on which the row starts, from 1. */
  readonly line: number;
  /** Untrimmed, and without the empty ones at the end. */
  readonly cells: readonly string[];
  readonly unclosedQuote?: true;
}

interface Split {
  readonly cells: string[];
  readonly unclosedQuote?: true;
  /** How many of the following lines a quoted cell ran on into. */
  readonly extraLines?: number;
}

type Splitter = (line: string, following: () => Iterable<string>) => Split;

// Without a limit, one stray quotation mark would swallow the rest of the list.
const MOST_LINES_IN_A_CELL = 20;
// A rule drawn under a title or a header.
const RULE = /^[\s|:+]*[-=_*]{3}[-=_*\s|:+]*$/;

export function cellAt({ cells }: Row, column: number | undefined): string {
  return column === undefined ? '' : (cells[column]?.trim() ?? '');
}

export function filledCells({ cells }: Row): string[] {
  return cells.map((cell) => cell.trim()).filter((cell) => cell !== '');
}

/** A typed line has a word and a clue, and any later dash or colon belongs to the clue. */
function typedSplitter(mark: RegExp): Splitter {
  return (line) => {
    const text = withoutMarker(line.trim());
    const found = mark.exec(text);
    return {
      cells: found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [line],
    };
  };
}

function csvSplitter(delimiter: string): Splitter {
  // One parser for every row: `Papa.parse` would set up a new one each time.
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  const spaceBeforeQuote = new RegExp(`("[^"]*")|(?<=^|[${delimiter}]) +(?=")`, 'g');
  const parse = (record: string): Papa.ParseResult<string[]> =>
    parser.parse(record.includes(' "') ? record.replace(spaceBeforeQuote, '$1') : record, 0, false);

  return (line, following) => {
    if (!line.includes('"')) return { cells: line.split(delimiter) };
    const { data, errors } = parse(line.replace(/" +$/, '"'));
    if (errors.length === 0) return { cells: data[0] ?? [] };
    // As in `cat,"meow" it says`, where the marks are part of the clue.
    if (errors[0]?.code === 'InvalidQuotes') return { cells: line.split(delimiter) };
    let record = line;
    let extraLines = 0;
    for (const next of following()) {
      if (++extraLines === MOST_LINES_IN_A_CELL) break;
      record += `\n${next}`;
      if (!next.includes('"')) continue;
      const longer = parse(record);
      if (longer.errors.length === 0) return { cells: longer.data[0] ?? [], extraLines };
      if (longer.errors[0]?.code === 'InvalidQuotes') break;
    }
    return { cells: line.split(delimiter), unclosedQuote: true };
  };
}

function isComment(cells: readonly string[]): boolean {
  const first = cells[0]?.trim() ?? '';
  // A lone # may head a column of numbers.
  return first.startsWith('#') && !(first === '#' && namesColumns(cells, 1));
}

export function* rowsOf(text: string, separator: Separator | undefined): Generator<Row, void> {
  const mark = separator?.mark ?? '\t';
  const split = typeof mark === 'string' ? csvSplitter(mark) : typedSplitter(mark);
  let number = 0;
  let offset = 0;
  let linesTaken = 0;
  const following = (): Iterable<string> => linesOf(text, offset);
  for (const line of linesOf(text)) {
    number++;
    offset += line.length + 1;
    if (linesTaken-- > 0 || line === '' || (number === 1 && SEPARATOR_HINT.test(line))) continue;
    if (line.length < 1000 && RULE.test(line)) continue;
    const { cells, unclosedQuote, extraLines = 0 } = split(line, following);
    linesTaken = extraLines;
    while (cells.at(-1)?.trim() === '') cells.pop();
    if (cells.length > 0 && !isComment(cells)) yield { line: number, cells, unclosedQuote };
  }
}

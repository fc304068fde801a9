/** Reads a word list as people save it. The first rows decide the layout; the rest stream through. */
import { ok, type Result, refuse } from '../../../../core/result.ts';
import { count, listed } from '../../../../core/wording.ts';
import type { Entry } from '../entry.ts';
import { countsOn, readsLikeClue } from './cell.ts';
import { Collector, type Skipped } from './collector.ts';
import { decode } from './decode.ts';
import { type Heading, headingOf } from './heading.ts';
import { type ColumnChoice, describeLayout, layoutOf } from './layout.ts';
import { LARGEST_LIST_BYTES } from './limit.ts';
import { otherFormatOf } from './other-formats.ts';
import { cellAt, filledCells, type Row, rowReader } from './rows.ts';
import { separatorOf } from './separator.ts';

export interface WordList {
  readonly words: readonly Entry[];
  readonly skipped: readonly Skipped[];
  /** One sentence on how the file was read. */
  readonly reading: string;
}

const SAMPLE_ROWS = 1000;
const ONE_A_LINE = 'Put one word or phrase on each line.';

function firstRows(nextRow: () => Row | undefined): Row[] {
  const sample: Row[] = [];
  for (let row = nextRow(); row; row = nextRow()) if (sample.push(row) === SAMPLE_ROWS) break;
  return sample;
}

/** Tables that were pasted together repeat their header. In a single column it would just be a word. */
function repeatsHeader(row: Row, header: Row | undefined): boolean {
  return (
    row.cells.length > 1 &&
    row.cells.length === header?.cells.length &&
    row.cells.every((cell, column) => cell === header.cells[column])
  );
}

/** A title over a header is plainly one. Any other might be a word, so the teacher hears of it. */
function reportDoubtfulTitles({ titles, header }: Heading, collector: Collector): void {
  for (const title of titles) {
    if (!header)
      collector.skip(title.line, 'The line looks like a title. If it is a word, move it down the list.');
    else if (filledCells(title).length > 1)
      collector.skip(title.line, 'The row is above the header. If it holds a word, move it below.');
  }
}

function remarksOn({ titles, header }: Heading, { words, repeats, alteredNotes }: Collector): string {
  const ignored = [
    ...(header && titles.length > 0 ? ['the title'] : []),
    ...(header ? [`the header on line ${header.line}`] : []),
    ...(repeats > 0 ? [count(repeats, 'repeat')] : []),
  ];
  const swapped =
    !header && words.every(({ word, clue }) => clue && readsLikeClue(word) && !readsLikeClue(clue));
  const altered = count(alteredNotes, 'clue or category was', 'clues or categories were');
  return (
    (ignored.length > 0 ? `, leaving out ${listed(ignored)}` : '') +
    (alteredNotes > 0 ? `; ${altered} cut short or cleared of control characters` : '') +
    (swapped ? '; if the clues come first, add a header or use --column' : '')
  );
}

function whyUnplayable({ words, skipped: [first] }: Collector): string {
  const fault =
    words.length === 0 ? 'The file has no playable word.' : "Most of the file's rows cannot be played.";
  return [fault, ...(first ? [`Line ${first.line}: ${first.reason}`] : []), ONE_A_LINE].join(' ');
}

/** A refusal names the cause and the mend, and leaves the file's name to the caller. `column` counts from 1. */
export function readWordList(
  bytes: Uint8Array,
  { column }: { column?: ColumnChoice } = {},
): Result<WordList> {
  if (bytes.length > LARGEST_LIST_BYTES) {
    return refuse(`The file is over ${LARGEST_LIST_BYTES / 2 ** 20} MB. Split it into smaller lists.`);
  }
  const otherFormat = otherFormatOf(bytes);
  if (otherFormat) return refuse(otherFormat);
  const decoded = decode(bytes);
  if (!decoded.ok) return decoded;
  const { text, encoding } = decoded.value;

  const separator = separatorOf(text);
  const nextRow = rowReader(text, separator);
  const sample = firstRows(nextRow);
  const heading = headingOf(sample, column === 'all');
  const body = sample.slice(heading.titles.length + (heading.header ? 1 : 0));
  if (body.length === 0) return refuse(`The file has no words in it. ${ONE_A_LINE}`);
  const layout = layoutOf(heading.header, body, separator, column);
  if (!layout.ok) return layout;

  const wordColumn = layout.value.kind === 'table' ? layout.value.word : 0;
  const collector = new Collector(
    layout.value,
    separator,
    countsOn(body.map((row) => cellAt(row, wordColumn))),
  );
  reportDoubtfulTitles(heading, collector);
  const take = (row: Row): void => {
    if (!repeatsHeader(row, heading.header)) collector.take(row);
  };
  body.forEach(take);
  for (let row = nextRow(); row && !collector.isHopeless(); row = nextRow()) take(row);

  const { words, skipped } = collector;
  if (words.length === 0 || collector.isHopeless()) return refuse(whyUnplayable(collector));
  const reading = `Read as ${encoding}, ${describeLayout(layout.value, separator)}${remarksOn(heading, collector)}.`;
  return ok({ words, skipped, reading });
}

/** Gathers the words row by row, and accounts for every row that gives none. */
import { refuse } from '../../../../core/result.ts';
import type { Entry } from '../entry.ts';
import { playableWord } from '../playable.ts';
import { isNumbering, noteIn, wordIn } from './cell.ts';
import type { Layout } from './layout.ts';
import { cellAt, filledCells, type Row } from './rows.ts';
import { SeenWords } from './seen-words.ts';
import type { Separator } from './separator.ts';

export interface Skipped {
  readonly line: number;
  readonly reason: string;
}

const MOST_SKIPPED_ROWS = 100_000;
const SEVERAL_LINES = refuse(
  'The word runs over several lines. Keep it on one, and check its double quotes.',
);

export class Collector {
  readonly words: Entry[] = [];
  readonly skipped: Skipped[] = [];
  repeats = 0;
  /** Clues and categories that were cut short or lost control characters. */
  alteredNotes = 0;
  private readonly seen = new SeenWords();
  private readonly strayReason: string;

  constructor(
    private readonly layout: Layout,
    private readonly separator: Separator | undefined,
    /** Whether the words are numbered without punctuation: "1 otter". */
    private readonly counted: boolean,
  ) {
    this.strayReason =
      `The row is split by ${separator?.name ?? 'tabs'} into more parts than the others. ` +
      'Give each word its own line, or put double quotes round text that belongs together.';
  }

  /** A log or a data dump, picked by mistake, is not worth reading to its end. */
  isHopeless(): boolean {
    return this.skipped.length > MOST_SKIPPED_ROWS + this.words.length;
  }

  skip(line: number, reason: string): void {
    this.skipped.push({ line, reason });
  }

  take(row: Row): void {
    const { layout } = this;
    if (row.unclosedQuote) {
      this.skip(row.line, 'A double quote opens here and never closes. Close it or remove it.');
    } else if (layout.kind === 'table') {
      this.takeTableRow(row, layout);
    } else if (row.cells.length === 1) {
      this.add(row.line, cellAt(row, 0), '', '');
    } else {
      const cells = filledCells(row);
      if (cells.length > 1 && isNumbering(cells[0] ?? '')) cells.shift();
      if (layout.kind === 'lines' && cells.length > 1) this.skip(row.line, this.strayReason);
      else for (const cell of cells) this.add(row.line, cell, '', '');
    }
  }

  private takeTableRow(row: Row, { word, clue, category, width }: Layout & { kind: 'table' }): void {
    const overflows = row.cells.length > width;
    // Nothing follows a clue in the last column, so the cells after it can only be the rest of it.
    if (overflows && clue !== width - 1) {
      this.skip(row.line, this.strayReason);
    } else if (cellAt(row, word) === '') {
      this.skip(row.line, `The row has no word in column ${word + 1}. Add one, or remove the row.`);
    } else {
      const clueText = overflows
        ? row.cells.slice(clue).join(String(this.separator?.mark)).trim()
        : cellAt(row, clue);
      this.add(row.line, cellAt(row, word), clueText, cellAt(row, category));
    }
  }

  private add(line: number, cell: string, clueCell: string, categoryCell: string): void {
    const checked = cell.includes('\n') ? SEVERAL_LINES : playableWord(wordIn(cell, this.counted));
    if (!checked.ok) {
      this.skip(line, checked.reason);
      return;
    }
    const word = checked.value;
    if (!this.seen.add(word)) {
      this.repeats++;
      return;
    }
    const clue = this.note(clueCell);
    const category = this.note(categoryCell);
    const entry: Entry = clue ? { word, clue } : { word };
    this.words.push(category ? { ...entry, category } : entry);
  }

  private note(cell: string): string {
    if (cell === '') return cell;
    const { text, altered } = noteIn(cell);
    if (altered) this.alteredNotes++;
    return text;
  }
}

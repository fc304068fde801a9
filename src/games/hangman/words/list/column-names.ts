/** The names that a header gives its columns. */

export type Role = 'word' | 'clue' | 'category';

// Best first: beside a "Word" column, "Term" is the school term.
const NAMES: Readonly<Record<Role, readonly string[]>> = {
  word: ['word', 'headword', 'term', 'phrase', 'vocabulary', 'vocab', 'answer'],
  clue: ['clue', 'hint', 'definition', 'meaning', 'description', 'translation'],
  category: ['category', 'categorie', 'topic', 'theme'],
};

// A one-line list can have half a million cells, and no spreadsheet's header is like that.
export const MOST_COLUMNS = 100;

/** "Words:", "WORD (English)" and "Word 2" all give "word". */
export function columnName(cell: string): string {
  if (cell.length > 40) return '';
  return cell
    .toLowerCase()
    .replace(/\(.*\)|[^\p{L}]/gu, '')
    .replace(/s$/, '');
}

/** The columns that bear the best name for a role. */
export function columnsFor(role: Role, cells: readonly string[]): number[] {
  const names = cells.slice(0, MOST_COLUMNS).map(columnName);
  const best = NAMES[role].find((name) => names.includes(name));
  return names.flatMap((name, column) => (name === best ? column : []));
}

export function namesColumns(cells: readonly string[], roles = 2): boolean {
  const named = (['word', 'clue', 'category'] as const).filter((role) => columnsFor(role, cells).length > 0);
  return named.length >= roles;
}

/** Finds what divides a line's cells. */
import { withoutMarker } from './cell.ts';
import { namesColumns } from './column-names.ts';
import { Lines } from './lines.ts';

export interface Separator {
  readonly name: string;
  /** The character between a table's cells, or a pattern for what people type between a word and its clue. */
  readonly mark: string | RegExp;
  /** Written as in a sentence, with a space after it, so that on an odd line it may be mere punctuation. */
  readonly spaced: boolean;
}

const MARKS: readonly (readonly [name: string, mark: string | RegExp])[] = [
  ['tabs', '\t'],
  ['semicolons', ';'],
  ['commas', ','],
  ['bars', '|'],
  ['commas', '，'],
  ['commas', '、'],
  ['commas', '،'],
  ['dashes', /\s(?:--?|[–—])\s|—/],
  ['colons', /:(?!\d)/],
  ['equals signs', /=/],
];
const ANY_MARK = /[\t;,|，、،–—:=]| -/;
const TABS: Separator = { name: 'tabs', mark: '\t', spaced: false };
const LINES_TO_HEAR = 500;
const LONGEST_LOOK = 2000;
const HEADER_REACH = 20;
/** The line with which Excel can be told a file's separator. */
export const SEPARATOR_HINT = /^"?sep=(.)"?$/i;

function firstSeparatorIn(line: string): Separator | undefined {
  const bare = withoutMarker(line.trim()).replace(/"[^"]*"/g, 'x');
  const found = MARKS.map(([name, mark]) => ({
    name,
    mark,
    place: typeof mark === 'string' ? bare.indexOf(mark) : bare.search(mark),
  })).filter(({ place }) => place >= 0);
  const [first] = found.sort((a, b) => a.place - b.place);
  if (!first) return undefined;
  const { name, mark, place } = first;
  const spaced = mark !== '\t' && name !== 'dashes' && (name === 'colons' || bare[place + 1] === ' ');
  // Nobody types a tab as punctuation, so it outranks a mark that may be just that.
  return spaced && bare.includes('\t') ? TABS : { name, mark, spaced };
}

function declaredBy(line: string): Separator | undefined {
  const hinted = SEPARATOR_HINT.exec(line)?.[1];
  const [name, mark] = MARKS.find(([, mark]) => mark === hinted || namesColumns(line.split(mark))) ?? [];
  return name && mark ? { name, mark, spaced: false } : undefined;
}

/**
 * A header settles it. Otherwise each line votes for the first separator in it,
 * because clues are full of punctuation and the words before them are not.
 */
export function separatorOf(text: string): Separator | undefined {
  const votes = new Map<string | RegExp, Separator[]>();
  let heard = 0;
  if (!ANY_MARK.test(text)) return undefined;
  const lines = new Lines(text);
  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    if (!ANY_MARK.test(line) || /^\s*#(?![\t;,|])/.test(line)) continue;
    const start = line.slice(0, LONGEST_LOOK);
    const declared = heard < HEADER_REACH ? declaredBy(start) : undefined;
    if (declared) return declared;
    const vote = firstSeparatorIn(start);
    if (vote) votes.set(vote.mark, [...(votes.get(vote.mark) ?? []), vote]);
    if (++heard === LINES_TO_HEAR) break;
  }
  // On a tie the later wins: the first line may be a title.
  return [...votes.values()]
    .sort((a, b) => a.length - b.length)
    .at(-1)
    ?.at(-1);
}

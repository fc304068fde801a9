import { expect, test } from 'vitest';
import { range } from '../../core/list.ts';
import { parseChart } from './parse-chart.ts';

const EMPTY = '...../...../...../...../.....';

function seaWithHits(size: number, isHit: (row: number, column: number) => boolean): string {
  const rowAt = (row: number): string[] => range(size).map((column) => (isHit(row, column) ? 'x' : '.'));
  return range(size)
    .map((row) => rowAt(row).join(''))
    .join('/');
}

test('reads each mark, in either case and with spaces around the rows', () => {
  const chart = parseChart(' ..... / .Ox.. /...../##.../..... ', [3, 2]);
  expect(chart).toMatchObject({ ok: true, value: { size: 5, afloat: [3, 2] } });
  const marked =
    chart.ok &&
    chart.value.squares.flatMap((mark, square) => (mark === 'unknown' ? [] : `${square} ${mark}`));
  expect(marked).toEqual(['6 miss', '7 hit', '15 sunk', '16 sunk']);
});

test.each<[string, string, number[], RegExp]>([
  ['no board', ' ', [2], /empty/],
  ['a small sea', '.../.../...', [2], /has 3 rows/],
  ['a large sea', seaWithHits(20, () => false), [2], /has 20 rows/],
  ['a huge line', '.'.repeat(1_000_000), [2], /too large/],
  ['a ragged row', '...../..../...../...../.....', [2], /Row b has 4 squares/],
  ['an unknown mark', '...../..?../...../...../.....', [2], /Row b has the unknown mark "\?"/],
  ['an escape code', '\x1b..../...../...../...../.....', [2], /mark "\?"/],
  ['no ships', EMPTY, [], /finished/],
  ['too many ships', EMPTY, new Array(11).fill(1), /11 ships/],
  ['a ship longer than the sea', EMPTY, [6], /length 6/],
  ['a ship of no length', EMPTY, [0], /length 0/],
  ['part of a square', EMPTY, [1.5], /whole number/],
  ['more than half the sea', EMPTY, [5, 5, 5], /half the sea/],
  ['no room', '..o../..o../ooooo/..o../..o..', [3], /no room for a ship of length 3/],
  ['room for only one', '...oo/ooooo/ooooo/ooooo/ooooo', [2, 2], /no room/],
  ['a walled-in hit', 'xo.../o..../...../...../.....', [2], /hit at a1/],
  ['a hit on a one-square ship', 'x..../...../...../...../.....', [1], /hit at a1/],
  ['a ship hit on every square', 'xx.../o..../...../...../.....', [2], /hit at a1.*mark it with #/],
  ['hits too far apart', 'x..../...../...../...../....x', [3], /explain all the hits/],
  [
    'eleven hits for ten ships',
    seaWithHits(19, (row, column) => row === column && row < 11),
    [2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
    /explain all the hits/,
  ],
  ['nothing but hits', seaWithHits(19, () => true), [5, 4], /hit at a1/],
])('refuses %s', (_, board, fleet, cause) => {
  expect(parseChart(board, fleet)).toEqual({ ok: false, reason: expect.stringMatching(cause) });
});

test('accepts hits that only touching ships can explain', () => {
  expect(parseChart('xx.../...../...../...../.....', [2, 2]).ok).toBe(true);
  expect(
    parseChart(
      seaWithHits(19, (row, column) => row === column && row < 10),
      [2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
    ).ok,
  ).toBe(true);
});

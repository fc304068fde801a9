import { expect, test } from 'vitest';
import { parseSquare, squareName } from './grid.ts';
import { range } from './list.ts';

test('every square of the largest board reads back from its name', () => {
  for (const square of range(361))
    expect(parseSquare(squareName(square, 19), 19)).toEqual({ ok: true, value: square });
});

test.each(['b3', 'B3', ' b 3 ', '3b', '3 B', 'b,3', '6'])('%j is the sixth square', (entry) => {
  expect(parseSquare(entry, 3)).toEqual({ ok: true, value: 5 });
});

test.each([
  ['', 'Nothing was typed'],
  ['0', 'no square 0'],
  ['10', 'from 1 to 9'],
  ['a0', 'no column 0'],
  ['d1', 'no row d'],
  ['1.5', 'not a square'],
  ['a1b', 'not a square'],
])('%j is refused with its cause and an example', (entry, cause) => {
  expect(parseSquare(entry, 3).reason).toMatch(new RegExp(`${cause}.*such as b2`));
});

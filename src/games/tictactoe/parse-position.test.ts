import { describe, expect, it } from 'vitest';
import { parsePosition } from './parse-position.ts';

const emptyBoard = (size: number): string => Array(size).fill('.'.repeat(size)).join('/');

describe('parsePosition', () => {
  it('reads marks in any case, with spaces around the rows', () => {
    expect(parsePosition(' oO. / .x. / ... ', {})).toEqual({
      ok: true,
      value: { size: 3, win: 3, cells: [0, 0, null, null, 1, null, null, null, null], turn: 1 },
    });
  });

  it.each([
    ['.../.../...', undefined, 0],
    ['X../.../...', undefined, 0],
    ['O../.../...', 'X', 1],
    ['OX./.../...', ' x ', 1],
  ])('gives the turn in %s, told %s, to seat %i', (board, turn, seat) => {
    expect(parsePosition(board, { turn })).toMatchObject({ value: { turn: seat } });
  });

  it('takes the largest board and a shorter winning length', () => {
    expect(parsePosition(emptyBoard(19), { win: 5 })).toMatchObject({ value: { size: 19, win: 5 } });
  });

  it.each([
    ['no board', '', {}, /missing.*OO\.\/\.X\./],
    ['too few rows', '../..', {}, /too small, at 2 rows/],
    ['too many rows', emptyBoard(20), {}, /too large, at 20 rows/],
    ['a flood of text', '.'.repeat(5_000_000), {}, /too large, at 5,000,000 characters/],
    ['a ragged row', 'OO./.X/...', {}, /Row b has 2 squares.*3 rows/],
    ['an oblong', '..../..../....', {}, /Row a has 4 squares/],
    ['a zero for an O', '0../.../...', {}, /"0" in row 1.*only O, X/],
    ['a control character', '.../.\u001b./...', {}, /"\?" in row 2/],
    ['impossible counts', 'OO./.../...', {}, /O has 2 marks and X has 0/],
    ['an impossible turn', 'O../.../...', { turn: 'o' }, /cannot be O's turn.*Set turn to X/],
    ['an unknown side', '.../.../...', { turn: 'Z' }, /"Z" is not a side/],
    ['two winners', 'OOO/XXX/...', {}, /Both O and X/],
    ['a won game', 'OXO/OX./.X.', {}, /X has already won, from a2 to c2/],
    ['a game won by a shorter line', 'OOO./XX../..../....', { win: 3 }, /O has already won/],
    ['a full board', 'OXO/OXX/XOO', {}, /board is full/],
    ['too long a line', '.../.../...', { win: 4 }, /4 in a row. Set win to 3\./],
    ['too short a line', emptyBoard(5), { win: 2 }, /from 3 to 5/],
    ['a fractional line', emptyBoard(5), { win: 3.5 }, /whole number/],
  ])('refuses %s', (_, board, options, reason) => {
    expect(parsePosition(board, options)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
  });
});

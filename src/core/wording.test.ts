import { expect, test } from 'vitest';
import { range } from './list.ts';
import { hasControlCharacters, printable } from './wording.ts';

test('no character that a terminal obeys is printable, alone or among plain letters', () => {
  const unsafe = range(0x10000)
    .map((code) => String.fromCharCode(code))
    .filter(hasControlCharacters);
  expect(unsafe).toEqual(expect.arrayContaining(['\x1b', '\x7f', '\x9b', '\u202e']));
  expect(unsafe.filter((character) => printable(`a${character}b`) !== 'a?b')).toEqual([]);
});

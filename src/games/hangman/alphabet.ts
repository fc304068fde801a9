/** The letters to put on show. They come as whole alphabets, so that even a list of one word keeps its secret. */
import { range } from '../../core/list.ts';
import { keyOf, keysOf } from './letters.ts';

export const LATIN = 'abcdefghijklmnopqrstuvwxyz';

function between(first: string, last: string): string {
  const start = first.charCodeAt(0);
  const characters = range(last.charCodeAt(0) - start + 1).map((step) => String.fromCharCode(start + step));
  return characters.filter((character) => keyOf(character) === character).join('');
}

/** Each script's usual letters, then any set of rarer ones that some of its languages add. */
function scripts(): string[][] {
  return [
    [LATIN, 'æœðþŋə'],
    [between('α', 'ω')],
    ['абвгдежзийклмнопрстуфхцчшщъыьэюя', 'ґєіђјљњћџѕ'],
    [between('ա', 'ֆ')],
    [between('א', 'ת')],
    [between('ء', 'غ') + between('ف', 'ي'), 'پچژکگی'],
    [between('अ', 'ह')],
    [between('ก', 'ฮ'), 'ะาำเแโใไ'],
    [between('ა', 'ჰ')],
    [between('ぁ', 'ん')],
    [between('ァ', 'ン')],
  ];
}

/** Empty for a script with no short alphabet, such as Chinese, whose letters can only be typed. */
export function alphabetFor(words: readonly string[]): string {
  const used = new Set<string>();
  for (const word of words) {
    if (/^[A-Za-z]+$/.test(word)) used.add('a');
    else for (const key of keysOf(word)) used.add(key);
  }
  const inUse = (letters: string): boolean => [...letters].some((letter) => used.has(letter));
  return scripts()
    .filter((sets) => sets.some(inUse))
    .flatMap((sets) => sets.filter((letters, index) => index === 0 || inUse(letters)))
    .join('');
}

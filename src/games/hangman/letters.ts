/** How a word becomes blanks, and which guess uncovers which blank. */

export interface Tile {
  /** The character as it is written, with its accents. */
  readonly text: string;
  /** The guess that uncovers it. Spaces, hyphens, apostrophes and digits have none and are always shown. */
  readonly key: string | undefined;
}

// Letters that Unicode does not take apart, but that a player would type as the plain one.
const PLAIN_FORMS: Readonly<Record<string, string>> = {
  ß: 's',
  ς: 'σ',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
};
// Unicode takes this one apart, but Cyrillic alphabets count it as a letter of its own.
const SHORT_I = 'й';

/** The guess that a character stands for: `É` gives `e`. Undefined for anything but a letter. */
export function keyOf(character: string): string | undefined {
  const code = character.length === 1 ? character.charCodeAt(0) : 128;
  if (code < 128) return (code | 32) >= 97 && (code | 32) <= 122 ? character.toLowerCase() : undefined;
  const lower = character.toLowerCase().normalize('NFC');
  if (lower === SHORT_I) return lower;
  const bare = lower.normalize('NFD').replace(/\p{M}/gu, '').normalize('NFC');
  // Modifier letters such as ʼ are apostrophes in all but name.
  if (!/^\p{L}$/u.test(bare) || /[\u02b0-\u02ff]/.test(bare)) return undefined;
  return PLAIN_FORMS[bare] ?? bare;
}

export function tilesOf(word: string): Tile[] {
  return (word.normalize('NFC').match(/\P{M}\p{M}*/gu) ?? []).map((text) => ({ text, key: keyOf(text) }));
}

/** A word's letters alone, as guesses: "Mother-in-law" gives m, o, t, h, e, r, i, n, l, a, w. */
export function keysOf(word: string): string[] {
  return tilesOf(word).flatMap(({ key }) => key ?? []);
}

/** The capital of one letter, unless that would take two, as for ß. */
export function capital(letter: string): string {
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

/** Every word that the computer knows when it guesses. */
import { isFitWord } from './classroom.ts';
import { basesOf } from './forms.ts';
import { SCOWL, sizeOf } from './scowl.ts';
import { usesOf } from './wordnet.ts';

const LARGEST_SIZE = 35;
// SCOWL lists a few letters and abbreviations as words.
const NOT_WORDS = new Set(['m', 'cs', 'ms', 'em', 'mu']);
// WordNet counts a plural or a tense under its base form, which is the likelier hangman word.
const INFLECTION_SHARE = 0.25;

function frequencyOf(word: string): number {
  return Math.max(usesOf(word), ...basesOf(word).map((base) => usesOf(base) * INFLECTION_SHARE));
}

/** Commonest first: by SCOWL size, then by WordNet's counts. */
export function buildDictionary(playingWords: readonly string[]): string[] {
  const listed = [...SCOWL.keys()].filter(
    (word) => sizeOf(word) <= LARGEST_SIZE && !NOT_WORDS.has(word) && isFitWord(word),
  );
  return [...new Set([...listed, ...playingWords])]
    .sort()
    .map((word) => ({ word, size: sizeOf(word), frequency: frequencyOf(word) }))
    .sort((a, b) => a.size - b.size || b.frequency - a.frequency)
    .map(({ word }) => word);
}

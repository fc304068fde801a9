/** Turns a WordNet gloss into a clue, and says what is wrong with a clue. */
import { isFitText } from './classroom.ts';
import { givesAway, wordsIn } from './forms.ts';
import { sizeOf } from './scowl.ts';

const LONGEST_CLUE = 90;
const HARDEST_SIZE = 35;

/** Why a clue cannot be used, whoever wrote it. */
export function faultOf(clue: string, word: string): string | undefined {
  if (clue.length > LONGEST_CLUE) return `is over ${LONGEST_CLUE} characters long`;
  if (!/^[a-zA-Z0-9 ,;:'-]+$/.test(clue)) return 'is not plain text';
  if (givesAway(clue, word)) return 'gives the answer away';
  if (!isFitText(clue)) return 'is not fit for a classroom';
  return undefined;
}

/** A learner gains nothing from one bare synonym, or from words rarer than any in the game. */
function suitsALearner(clue: string): boolean {
  const words = wordsIn(clue.replace(/'s\b/g, ''));
  return words.length >= 2 && words.every((word) => sizeOf(word) <= HARDEST_SIZE);
}

/** The gloss's first definition, without examples or asides, if it makes a good clue. */
export function clueFrom(gloss: string, word: string): string | undefined {
  const clue = gloss
    .replace(/\([^)]*\)/g, '')
    .replace(/[;:"].*/, '')
    .replace(/\s+/g, ' ')
    .replace(/ ,/g, ',')
    .replace(/^[ ,]+|[ ,]+$/g, '');
  return suitsALearner(clue) && !faultOf(clue, word) ? clue : undefined;
}

/** One sentence for each way of coming to a letter. */

import { percent, withCommas } from '../../../core/wording.ts';
import { capital } from '../letters.ts';
import type { RankedLetter } from './puzzle.ts';

/** `passedOver` is a letter that more words have, but that loses more of them in the end. */
export function reasonFromWords(
  { letter, share }: RankedLetter,
  candidates: number,
  passedOver?: string,
): string {
  const having = Math.round(share * candidates);
  if (candidates === 1) return `The only possible word has ${named(letter)}.`;
  if (having === candidates) {
    return `${candidates === 2 ? 'Both' : `All ${withCommas(candidates)}`} possible words have ${named(letter)}.`;
  }
  const fact = `${withCommas(having)} of the ${withCommas(candidates)} possible words ${having === 1 ? 'has' : 'have'} ${named(letter)}`;
  return passedOver
    ? `${fact}, and it makes the later guesses safer than the commoner ${capital(passedOver)} does.`
    : `${fact}.`;
}

export function reasonFromPatterns({ letter, share }: RankedLetter): string {
  const chance = percent(Math.min(0.99, Math.max(0.01, share)));
  return `No known word fits, but letter patterns put the chance of ${named(letter)} at about ${chance}.`;
}

export function reasonFromHabit(letter: string): string {
  return `${capital(letter)} is one of the commonest letters not yet tried.`;
}

/** "an R" or "a T", by the sound of the letter's English name. */
function named(letter: string): string {
  if (!/[a-z]/.test(letter)) return `the letter ${capital(letter)}`;
  return `${'aefhilmnorsx'.includes(letter) ? 'an' : 'a'} ${capital(letter)}`;
}

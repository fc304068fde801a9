/** Turns a WordNet gloss into a clue, and says what is wrong with a clue. */
import { isFitText } from './classroom.ts';
import { givesAway } from './forms.ts';
import type { Sense } from './wordnet.ts';

const LONGEST_CLUE = 90;

/** Why a clue cannot be used, whoever wrote it. */
export function faultOf(clue: string, word: string): string | undefined {
  if (clue.length > LONGEST_CLUE) return `is over ${LONGEST_CLUE} characters long`;
  if (!/^[a-zA-Z0-9 ,;:'-]+$/.test(clue)) return 'is not plain text';
  if (givesAway(clue, word)) return 'gives the answer away';
  if (!isFitText(clue)) return 'is not fit for a classroom';
  return undefined;
}

/** A gloss's first definition, without examples or asides. A verb's starts with "to", like our own. */
export function clueFrom({ gloss, part }: Sense): string {
  const definition = gloss
    .replace(/\([^)]*\)/g, '')
    .replace(/[;:"].*/, '')
    .replace(/\s+/g, ' ')
    .replace(/ ,/g, ',')
    .replace(/^[ ,]+|[ ,]+$/g, '');
  return part === 'verb' ? definition.replace(/^(to )?/, 'to ') : definition;
}

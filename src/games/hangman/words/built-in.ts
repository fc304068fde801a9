/** The words that come with the game. `npm run words` writes the data, which loads only when asked for. */
import { at } from '../../../core/list.ts';
import type { Entry } from './entry.ts';

export type PlayingWord = Entry & { readonly common: boolean };

function playingWord(row: readonly string[], common: boolean): PlayingWord {
  return { word: at(row, 0), category: at(row, 1), clue: at(row, 2), common };
}

/** The words that the computer sets, each with a clue and a category. Easy draws from the `common` ones. */
export async function loadPlayingWords(): Promise<readonly PlayingWord[]> {
  const { common, rarer } = (await import('./data/playing-words.json')).default;
  return [...common.map((row) => playingWord(row, true)), ...rarer.map((row) => playingWord(row, false))];
}

/** The words that the computer knows when it guesses: lower case, commonest first, the playing words among them. */
export async function loadDictionary(): Promise<readonly string[]> {
  return (await import('./data/dictionary.json')).default;
}

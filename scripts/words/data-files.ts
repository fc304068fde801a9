/** The text of each data file: JSON with one entry a line, so that a change reads well in a diff. */
import { buildDictionary } from './dictionary.ts';
import { buildPlayingWords } from './playing-words.ts';

export const DATA_FOLDER = new URL('../../src/games/hangman/words/data/', import.meta.url);

function jsonLines(entries: readonly unknown[]): string {
  return `[\n${entries.map((entry) => JSON.stringify(entry)).join(',\n')}\n]`;
}

export function buildDataFiles(): Record<string, string> {
  const words = buildPlayingWords();
  const rows = (wanted: boolean): string =>
    jsonLines(
      words
        .filter(({ common }) => common === wanted)
        .map(({ word, category, clue }) => [word, category, clue]),
    );
  return {
    'playing-words.json': `{"common":${rows(true)},"rarer":${rows(false)}}\n`,
    'dictionary.json': `${jsonLines(buildDictionary(words.map(({ word }) => word)))}\n`,
  };
}

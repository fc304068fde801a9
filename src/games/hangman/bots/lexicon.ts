import type { Thought } from '../../../core/thought.ts';
import { tilesOf } from '../letters.ts';
import { type Corpus, corpusOf } from './corpus.ts';

/** The words that have one number of tiles. */
export interface Shelf {
  readonly words: readonly string[];
  /** For each word, one character a tile: the key of a letter, and anything else as it is. */
  readonly spellings: readonly string[];
}

/** The words that a guesser knows. Each index is built when a guess first needs it, and then kept. */
export interface Lexicon {
  shelf(tiles: number): Thought<Shelf>;
  corpus(): Thought<Corpus>;
}

const PLAIN = /^[ -~]*$/;
/** Work between yields, in plain words. A word with accents or in another script costs far more. */
const SLICE = 20_000;
const COST_OF_UNICODE = 40;
/** Letter patterns are learnt from an even sample of a list that is longer than this. */
const CORPUS_WORDS = 50_000;

export function createLexicon(words: readonly string[]): Lexicon {
  const shelves = new Map<number, Shelf>();
  let corpus: Corpus | undefined;
  return {
    *shelf(tiles) {
      const shelf = shelves.get(tiles) ?? (yield* shelve(words, tiles));
      shelves.set(tiles, shelf);
      return shelf;
    },
    *corpus() {
      const stride = Math.ceil(words.length / CORPUS_WORDS);
      corpus ??= yield* corpusOf((yield* shelve(words.filter((_, index) => index % stride === 0))).spellings);
      return corpus;
    },
  };
}

function* shelve(all: readonly string[], tiles?: number): Thought<Shelf> {
  const words: string[] = [];
  const spellings: string[] = [];
  let work = 0;
  for (const word of all) {
    if (++work > SLICE) {
      work = 0;
      yield;
    }
    if (word.length < (tiles ?? 0)) continue;
    const plain = PLAIN.test(word);
    if (!plain) work += COST_OF_UNICODE;
    const spelling = plain
      ? word.toLowerCase()
      : tilesOf(word)
          .map(({ key, text }) => key ?? text)
          .join('');
    if (tiles !== undefined && (plain ? word.length : [...spelling].length) !== tiles) continue;
    words.push(word);
    spellings.push(spelling);
  }
  return { words, spellings };
}

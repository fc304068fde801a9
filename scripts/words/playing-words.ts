import { isFitWord } from './classroom.ts';
import { basesOf } from './forms.ts';
import { clueFrom } from './meaning.ts';
import { SCOWL } from './scowl.ts';
import { sensesOf } from './wordnet.ts';

export interface PlayingWord {
  readonly word: string;
  readonly category: string;
  readonly clue: string;
  readonly common: boolean;
}

const TOPICS: Readonly<Record<number, string>> = { 5: 'animals', 13: 'food', 8: 'body', 17: 'nature' };
const PARTS = { noun: 'things', verb: 'actions', adj: 'describing words', adv: 'describing words' };

export function buildPlayingWords(): PlayingWord[] {
  return [...SCOWL].flatMap(([word, { size, spelledAlike }]) => {
    const [sense] = sensesOf(word);
    if (size > 20 || !spelledAlike || !sense || !/^.{4,12}$/.test(word) || !isFitWord(word)) return [];
    if (basesOf(word).some((base) => sensesOf(base).length > 0)) return [];
    const clue = clueFrom(sense.gloss, word);
    return clue
      ? [{ word, clue, category: TOPICS[sense.topic] ?? PARTS[sense.part], common: size === 10 }]
      : [];
  });
}

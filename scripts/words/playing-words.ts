/** The words that the computer sets. A listed word that breaks a rule stops the build, so none drops out unseen. */
import { CATEGORIES } from '../../src/games/hangman/words/categories.ts';
import { isFitWord } from './classroom.ts';
import { EMOJI_NAMES } from './emoji.ts';
import { givesAway } from './forms.ts';
import { wordSet, wordTable } from './lists.ts';
import { clueFrom, faultOf } from './meaning.ts';
import { SCOWL, sizeOf } from './scowl.ts';
import { type Sense, sensesOf, usesOf } from './wordnet.ts';

interface Listed {
  readonly word: string;
  readonly category: string;
  readonly clue: string;
}

export interface PlayingWord extends Listed {
  readonly common: boolean;
}

const BROAD_LABELS = [
  'actions',
  'describing words',
  'numbers',
  'people',
  'things',
  'things and ideas',
  'time',
];
// WordNet's lexicographer files for artifacts, persons, substances and time.
const LABEL_BY_TOPIC: Readonly<Record<number, string>> = {
  6: 'things',
  18: 'people',
  27: 'things',
  28: 'time',
};
const FEWEST_COMMON_USES = 20;
// A hippopotamus has an emoji, but is not easy to spell.
const LONGEST_EMOJI_WORD = 8;

function labelOf({ part, topic }: Sense): string {
  if (part === 'noun') return LABEL_BY_TOPIC[topic] ?? 'things and ideas';
  return part === 'verb' ? 'actions' : 'describing words';
}

function withOwnClues(list: string, category: string): Listed[] {
  return [...wordTable(list)].map(([word, clue]) => ({ word, category, clue }));
}

function withWordNetClue(word: string): Listed {
  const [sense] = sensesOf(word);
  if (!sense) throw new Error(`WordNet does not know "${word}".`);
  return { word, category: labelOf(sense), clue: clueFrom(sense) };
}

function faultIn({ word, category, clue }: Listed, previous: Listed | undefined): string | undefined {
  if (word === previous?.word) return 'is listed twice';
  if (!/^[a-z]{4,12}$/.test(word)) return 'does not have 4 to 12 letters';
  if (!SCOWL.get(word)?.spelledAlike) return 'is not in SCOWL with one spelling for Britain and America';
  if (!isFitWord(word)) return 'is not fit for a classroom';
  if (givesAway(category, word)) return 'is given away by its category';
  const fault = faultOf(clue, word);
  return fault && `has a clue that ${fault}: "${clue}"`;
}

/** Word counts come from adults' prose, which underrates spoons and rabbits, so the menu's categories get a lower bar. */
function isCommon({ word, category }: Listed): boolean {
  const size = sizeOf(word);
  if (BROAD_LABELS.includes(category) && category !== 'numbers') {
    return (size <= 10 && usesOf(word) >= FEWEST_COMMON_USES) || (size <= 20 && EMOJI_NAMES.has(word));
  }
  return size <= 20 || (size <= 35 && EMOJI_NAMES.has(word) && word.length <= LONGEST_EMOJI_WORD);
}

export function buildPlayingWords(): PlayingWord[] {
  const listed = [
    ...CATEGORIES.flatMap((name) => withOwnClues(`categories/${name}`, name)),
    ...BROAD_LABELS.flatMap((label) => withOwnClues(`broad/${label.replaceAll(' ', '-')}`, label)),
    ...[...wordSet('wordnet-senses')].map(withWordNetClue),
  ].sort((a, b) => (a.word < b.word ? -1 : 1));
  const faults = listed.flatMap((entry, index) => {
    const fault = faultIn(entry, listed[index - 1]);
    return fault ? `"${entry.word}" ${fault}` : [];
  });
  if (faults.length > 0) throw new Error(`Mend these in scripts/words/lists:\n${faults.join('\n')}`);
  return listed.map((entry) => ({ ...entry, common: isCommon(entry) }));
}

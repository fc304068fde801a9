import { count } from '../../core/wording.ts';
import type { Key, Scene, Word } from '../../scene/scene.ts';
import { faint, type Span, strong, type Text, toned } from '../../scene/text.ts';
import { alphabetFor, LATIN } from './alphabet.ts';
import { capital, tilesOf } from './letters.ts';
import { type Mood, pictureOf } from './pictures.ts';
import type { View } from './rules.ts';

export function moodOf({ status, options }: View): Mood {
  if (status.outcome === undefined) return 'playing';
  return status.outcome === options.guesser ? 'won' : 'lost';
}

export function wrongGuesses({ guesses }: View): string[] {
  return guesses.filter(({ found }) => found === 0).map(({ keys }) => [...keys].map(capital).join(''));
}

function tilesToShow(view: View): Span[] {
  const answer = tilesOf(view.answer?.word ?? '');
  const latest = view.lastMove === 'guess' ? view.guesses.at(-1)?.keys : undefined;
  const mood = moodOf(view);
  return view.tiles.map((tile, index) => {
    const missed = answer[index];
    if (tile)
      return strong(capital(tile.text), mood === 'won' || (latest && tile.key === latest) ? 'good' : 'plain');
    // In lower case, so that the letters that were never found stand apart without colour.
    return missed
      ? toned(mood === 'lost' ? 'bad' : 'faint', missed.text.toLowerCase())
      : strong('_', 'accent');
  });
}

function keysToShow({ alphabet, guesses }: View): Key[] {
  // A typed word has no list behind it, so its alphabet follows the letters that were guessed.
  const letters = alphabet || alphabetFor(guesses.map(({ keys }) => keys)) || LATIN;
  return [...letters].map((letter) => {
    const guess = guesses.find(({ keys }) => keys === letter);
    if (!guess) return { letter, label: capital(letter), state: 'unused' };
    return { letter, label: capital(letter), state: guess.found > 0 ? 'right' : 'wrong' };
  });
}

function livesLine({ lives, options }: View): Text {
  return [
    strong(`Lives: ${lives} `),
    toned('bad', '♥'.repeat(lives)),
    faint('·'.repeat(options.lives - lives)),
  ];
}

export function letterCount({ tiles }: View): string {
  return count(tiles.filter((tile) => tile === null || tile.key !== undefined).length, 'letter');
}

export function sceneOf(view: View): Scene {
  const set = view.tiles.length > 0;
  const word: Word = {
    kind: 'word',
    caption: set ? letterCount(view) : undefined,
    tiles: tilesToShow(view),
    notes: [
      livesLine(view),
      ...(set
        ? [
            [
              'Wrong: ',
              toned('bad', wrongGuesses(view).join(' ')),
              wrongGuesses(view).length > 0 ? '' : faint('none'),
            ],
          ]
        : []),
      ...view.clues.map(({ kind, text }) => [faint(`${kind}: `), text]),
    ],
    keys: set ? keysToShow(view) : [],
  };
  return {
    panels: [pictureOf(view.options.picture, view.lives, moodOf(view)), word],
    focus: 1,
    legend: [
      [strong('_', 'accent'), faint(' a letter to find')],
      [toned('bad', '♥'), faint(' a life')],
    ],
  };
}

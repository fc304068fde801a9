// Each of the five games with every question answered by flags, and enough moves to finish it whatever the computer does.
import { squareName } from '../../src/core/grid.ts';
import { range } from '../../src/core/list.ts';
import { playPlain } from './session.ts';

const numbered = (origin) =>
  range(25).map((square) => `${Math.floor(square / 5) + origin} ${(square % 5) + origin}`);

export const FIVE_GAMES = {
  tictactoe: {
    flags: 'tictactoe --mode computer --name Ada --marks O,X --level medium --first 1',
    moves: range(9).map((square) => squareName(square, 3)),
  },
  classic: {
    flags: 'battleship --name Ada --level medium --size 5',
    moves: ['a1 h', 'c3 v', ...range(25).map((square) => squareName(square, 5))],
  },
  shared: { flags: 'battleship --variant shared --name Ada', moves: ['0 0', '2 2', '4 4', ...numbered(0)] },
  duel: { flags: 'battleship --variant duel --name Ada --level 1', moves: numbered(1) },
  hangman: { flags: 'hangman --level easy', moves: [...'etaoinsrhldcumfpgwybvkxjqz'] },
};

/** One of the five under a seed, with only the moves that it then takes. */
export async function seeded({ flags, moves }, seed) {
  const used = [];
  const answers = moves.map(
    (move) => (shown) => (shown.includes('Play again?') ? undefined : used.push(move) && move),
  );
  await playPlain(`${flags} --seed ${seed}`, answers);
  return { flags: `${flags} --seed ${seed}`, moves: used };
}

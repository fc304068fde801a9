import { battleship } from './battleship/index.ts';
import type { Game } from './contract.ts';
import { hangman } from './hangman/index.ts';
import { tictactoe } from './tictactoe/index.ts';

export const games: readonly Game[] = [tictactoe, battleship, hangman];

/**
 * A saved game, as docs/saves.md describes it. It holds facts, never a recipe: loading replays the moves
 * through the rules and runs no bot, no random source and no word list.
 */
import type { Match } from '../../core/match.ts';
import type { Players } from '../../core/players.ts';
import type { Outcome } from '../../core/rules.ts';
import type { Pair } from '../../core/seat.ts';
import type { Settings } from '../../core/settings.ts';
import type { Setup } from '../setup.ts';

export const FORMAT = 'napkin-game';
export const VERSION = 1;

export interface Score {
  readonly wins: Pair<number>;
  readonly ties: number;
}

export interface GameRecord {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly game: string;
  readonly variant: string;
  readonly started: string;
  readonly updated: string;
  readonly players: Players;
  readonly mode: string;
  /** Null between two people. */
  readonly level: string | null;
  /** For the next game and the settings form. */
  readonly settings: Settings;
  /** For the computer's further moves and the next game. */
  readonly seed: string;
  /** The running score before this game. */
  readonly score: Score;
  readonly assisted: boolean;
  readonly options: unknown;
  readonly deal: unknown;
  readonly moves: readonly string[];
}

/** Where a record is stored, and the text last seen there. */
export interface Slot {
  readonly id: string;
  readonly text: string;
}

/** A record that has been checked and replayed in full. */
export interface SavedGame {
  readonly record: GameRecord;
  readonly setup: Setup;
  readonly match: Match;
  readonly outcome: Outcome | undefined;
  /** Absent for a file from elsewhere. */
  readonly slot?: Slot;
}

export function writeRecord(record: GameRecord): string {
  // A line for each field: readable, without a line for every move.
  const fields = Object.entries(record).map(
    ([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)}`,
  );
  return `{\n${fields.join(',\n')}\n}\n`;
}
